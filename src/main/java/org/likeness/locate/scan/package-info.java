/** Scores a picture of any size with a filter, a band at a time, and finds the peaks. */
@NullMarked
package org.likeness.locate.scan;

import org.jspecify.annotations.NullMarked;

/** Filters over colour, contrast and edges that are the same in every direction. */
@NullMarked
package org.likeness.locate.round;

import org.jspecify.annotations.NullMarked;

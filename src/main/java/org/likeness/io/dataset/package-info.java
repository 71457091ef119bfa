/** Lists the files of an input, with their labels, sessions and splits. */
@NullMarked
package org.likeness.io.dataset;

import org.jspecify.annotations.NullMarked;

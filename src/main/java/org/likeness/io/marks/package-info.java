/** Reads where the objects are: ROIs, label images and tables of positions. */
@NullMarked
package org.likeness.io.marks;

import org.jspecify.annotations.NullMarked;

/** ROIs as marks: their planes, tracks and classes. */
@NullMarked
package org.likeness.io.marks;

import org.jspecify.annotations.NullMarked;

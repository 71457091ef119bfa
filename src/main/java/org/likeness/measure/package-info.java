/** Measures the size, shape, intensities and texture of an object. */
@NullMarked
package org.likeness.measure;

import org.jspecify.annotations.NullMarked;

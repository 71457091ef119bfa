/** Chooses and blends descriptors and kernels by cross-validation. */
@NullMarked
package org.likeness.method.auto;

import org.jspecify.annotations.NullMarked;

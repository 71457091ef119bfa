/** OME-Zarr. */
@NullMarked
package org.likeness.io.zarr;

import org.jspecify.annotations.NullMarked;

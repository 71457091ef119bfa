/** TIFF and the microscope formats that are built on it. */
@NullMarked
package org.likeness.io.tiff;

import org.jspecify.annotations.NullMarked;

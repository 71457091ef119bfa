/** Reads the files that say where objects are, and pairs them with their pictures. */
@NullMarked
package org.likeness.io.positions;

import org.jspecify.annotations.NullMarked;

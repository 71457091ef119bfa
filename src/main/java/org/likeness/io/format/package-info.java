/** Chooses the decoder for a file, and decodes stills. */
@NullMarked
package org.likeness.io.format;

import org.jspecify.annotations.NullMarked;

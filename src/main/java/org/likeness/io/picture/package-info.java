/** Decodes and writes pictures and stacks. */
@NullMarked
package org.likeness.io.picture;

import org.jspecify.annotations.NullMarked;

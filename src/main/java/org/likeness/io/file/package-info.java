/** Bytes, paths and formats, and the messages for files that cannot be read. */
@NullMarked
package org.likeness.io.file;

import org.jspecify.annotations.NullMarked;

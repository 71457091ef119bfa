/** Decodes video through FFmpeg. */
@NullMarked
package org.likeness.io.video;

import org.jspecify.annotations.NullMarked;

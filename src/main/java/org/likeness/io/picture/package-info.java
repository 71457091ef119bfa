/** Converts between frames and the pictures of ImageJ and Java. */
@NullMarked
package org.likeness.io.picture;

import org.jspecify.annotations.NullMarked;

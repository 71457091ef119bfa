/** Finds the faces of one frame, places their landmarks and cuts them out upright. */
@NullMarked
package org.likeness.face.detect;

import org.jspecify.annotations.NullMarked;

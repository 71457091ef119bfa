/** Follows faces through a sequence, and joins the sightings of one person. */
@NullMarked
package org.likeness.face.track;

import org.jspecify.annotations.NullMarked;

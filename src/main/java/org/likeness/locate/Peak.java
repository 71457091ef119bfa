package org.likeness.locate;

import org.likeness.image.Point;

/** A local maximum of the scores, in the pixels of the picture that the filter sees. */
record Peak(Point centre, double score, Pose pose) {
  Peak at(Point place) {
    return new Peak(place, score, pose);
  }
}

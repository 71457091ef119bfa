package org.likeness.locate.scan;

import org.likeness.image.Point;

/** A local maximum of the scores, in the pixels of the picture that the filter sees. */
public record Peak(Point centre, double score, Pose pose) {
  public Peak at(Point place) {
    return new Peak(place, score, pose);
  }
}

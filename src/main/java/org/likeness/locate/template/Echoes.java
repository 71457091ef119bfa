package org.likeness.locate.template;

import java.util.HashMap;
import java.util.Map;
import org.likeness.image.Frame;
import org.likeness.locate.scan.Peak;
import org.likeness.locate.scan.Pose;

/**
 * Tells where a part of one object matches the template in another pose, as either arm of an L
 * matches the other. Such a hit can lie as far from the true one as a neighbour would.
 */
final class Echoes {
  /** An echo owes more than this share of its score to the better hit's object. */
  private static final double EXPLAINED = 1 / 3.0;

  private final TemplateWeights template;
  private final Map<Pose, Frame> posed = new HashMap<>();

  Echoes(TemplateWeights template) {
    this.template = template;
  }

  boolean isEcho(Peak hit, Peak better) {
    return !hit.pose().equals(better.pose())
        && hit.score() > 0
        && correlation(hit, better) * better.score() > EXPLAINED * hit.score();
  }

  /** The product of the two templates, each of unit length, as they lie in the picture. */
  private double correlation(Peak hit, Peak other) {
    Frame own = weights(hit);
    Frame others = weights(other);
    int right =
        (int)
            Math.round(
                hit.centre().x() - other.centre().x() + (others.width() - own.width()) / 2.0);
    int down =
        (int)
            Math.round(
                hit.centre().y() - other.centre().y() + (others.height() - own.height()) / 2.0);
    double sum = 0;
    for (int y = Math.max(0, -down); y < Math.min(own.height(), others.height() - down); y++) {
      for (int x = Math.max(0, -right); x < Math.min(own.width(), others.width() - right); x++) {
        sum += own.at(0, x, y) * others.at(0, x + right, y + down);
      }
    }
    return sum;
  }

  private Frame weights(Peak hit) {
    return posed.computeIfAbsent(hit.pose(), pose -> template.posed(pose).weights());
  }
}

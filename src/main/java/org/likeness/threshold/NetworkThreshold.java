package org.likeness.threshold;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Erf;
import org.likeness.face.identify.FaceCalibration;
import org.likeness.method.Fit;
import org.likeness.method.LabelMeans;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.method.Trials;
import org.likeness.task.Task;

/**
 * The threshold for the face network's cosine.
 *
 * <p>The distance d = √(1 − cosine) between different people is close to normal, with a deviation
 * that is a steady share of its mean. The mean is what differs: it is small in one family, one
 * ethnic group or before one camera. So it is estimated from how near each enrolled sequence comes
 * to another person, and the threshold is the distance within which a stranger comes of any of the
 * N people with the chance {@code far}.
 */
public record NetworkThreshold(
    FaceCalibration.Strangers strangers, TrainingSet training, Fit fit, double far) {

  /** Keeps the distance positive at a far that no data could bear out. */
  private static final double LEAST_SHARE = 0.05;

  /** The threshold for faces that are framed as the network expects. */
  public Threshold aligned() {
    return modelled(strangers.alikeMean());
  }

  /**
   * The threshold for pictures that are not aligned faces. Strangers come closer there, by an
   * amount that only the training pictures can show, so the stricter of both estimates holds.
   */
  public Threshold unaligned(Task task) {
    Threshold modelled = modelled(strangers.unalignedMean());
    Threshold measured = Thresholds.forFaces(training, fit, far, task);
    return measured.value() > modelled.value() ? measured : modelled;
  }

  private Threshold modelled(double assumed) {
    int people = training.labelCount();
    double mean = assumed;
    OptionalDouble nearest = meanDistanceToNearestOther(fit.heldOut());
    if (nearest.isPresent()) {
      // Blom's rule: the least of n normal values lies near the quantile 0.625 / (n + 0.25).
      double seen = nearest.getAsDouble() / shareOfMean(0.625 / (people - 0.75));
      mean = Math.min(seen, (assumed + (people - 1) * seen) / people);
    }
    double distance =
        Math.min(mean * shareOfMean(far / people), strangers.floorMean() * shareOfMean(far));
    return Threshold.at(
        Trials.of(fit.heldOut(), training.labels()), 1 - distance * distance, Thresholds.aim(far));
  }

  private OptionalDouble meanDistanceToNearestOther(List<Scores> heldOut) {
    LabelMeans templates = new LabelMeans(training);
    return IntStream.range(0, heldOut.size())
        .mapToDouble(
            i -> closestOtherPerson(heldOut.get(i).resemblance(), training.labels()[i], templates))
        .filter(Double::isFinite)
        .map(cosine -> Math.sqrt(Math.max(0, 1 - cosine)))
        .average();
  }

  private double closestOtherPerson(double[] cosines, int own, LabelMeans templates) {
    double closest = Double.NEGATIVE_INFINITY;
    for (int label = 0; label < cosines.length; label++) {
      if (label != own
          && cosines[label] > closest
          && templates.between(own, label) < strangers.onePerson()) {
        closest = cosines[label];
      }
    }
    return closest;
  }

  /** The distance that two people fall within by the given chance, as a share of the mean. */
  private double shareOfMean(double chance) {
    return Math.max(
        LEAST_SHARE, 1 + strangers.spread() * Math.sqrt(2) * Erf.erfInv(2 * chance - 1));
  }
}

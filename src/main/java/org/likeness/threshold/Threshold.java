package org.likeness.threshold;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.likeness.method.Scores;
import org.likeness.method.Trials;
import org.likeness.task.Text;

/**
 * The least score that is accepted, with the evidence for it.
 *
 * @param basis how it was set, as a phrase
 * @param heldOut the training sequences that were tested as new ones of a known label
 * @param named those of them whose own label came first
 * @param accepted those of the named that also reached the threshold
 * @param impostors the training sequences that were tested as strangers to the other labels
 * @param impostorsAccepted those of them that reached the threshold
 * @param shortProbes null where a probe's length is not allowed for
 */
public record Threshold(
    double value,
    String basis,
    int heldOut,
    int named,
    int accepted,
    int impostors,
    int impostorsAccepted,
    @Nullable ShortProbes shortProbes) {
  /** A threshold that was set on the given basis, with the counts of some trials at it. */
  static Threshold at(Trials trials, double value, String basis) {
    double[] genuine = trials.genuine();
    int[] named =
        IntStream.range(0, genuine.length).filter(i -> trials.rightlyNamed()[i]).toArray();
    int accepted = (int) Arrays.stream(named).filter(i -> genuine[i] >= value).count();
    int letIn = (int) Arrays.stream(trials.impostor()).filter(score -> score >= value).count();
    return new Threshold(
        value,
        basis,
        genuine.length,
        named.length,
        accepted,
        trials.impostor().length,
        letIn,
        null);
  }

  Threshold with(ShortProbes allowance) {
    return new Threshold(
        value, basis, heldOut, named, accepted, impostors, impostorsAccepted, allowance);
  }

  /** The scores of a probe of some frames, on the scale of this threshold. */
  public Scores allowFor(Scores scores, int length) {
    return shortProbes == null ? scores : shortProbes.allowFor(scores, length);
  }

  /** What to expect of it, in sentences. */
  public List<String> explain() {
    List<String> lines = new ArrayList<>();
    lines.add(Text.format("Threshold: %.4f, %s.", value, basis));
    lines.add(
        heldOut == 0
            ? "No label has a second session or sequence to hold out, so the share of true examples that will be accepted is unknown. Add more examples."
            : Text.format(
                "Of %s, %.1f%% got the right label, and %.1f%% were also accepted.",
                Text.count(heldOut, "held-out sequence"),
                100.0 * named / heldOut,
                100.0 * accepted / heldOut));
    if (2 * accepted < named) {
      lines.add(
          "So most true examples will be called unknown: this method cannot keep strangers out at that rate on these pictures. Use another method, or a larger far.");
    }
    if (impostors > 0) {
      lines.add(
          Text.format(
              "Tested as strangers to the other labels, %d of %d would have been accepted.",
              impostorsAccepted, impostors));
    }
    if (shortProbes != null) {
      lines.add(
          Text.format(
              "Probes of fewer than %d frames have their scores raised to keep as many, so unlike ones pass more easily.",
              shortProbes.usualLength()));
    }
    return lines;
  }
}

package org.likeness.method.auto;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.task.Task;

/**
 * The blend and the cost that cross-validation chose on a sample, and a test of that way of
 * choosing.
 *
 * @param heldOut each sequence's scores under the shares and the cost that the other folds chose
 */
record Choice(Shares shares, double cost, List<Scores> heldOut) {
  /** On a kernel whose spread is 1, this lets an example lie on the wrong side. */
  private static final double SOFT_COST = 2;

  /** Chooses among the trials; a cost that is null is chosen too. */
  static Choice of(List<KernelTrial> trials, TrainingSet sample, @Nullable Double cost, Task task) {
    int[] all = IntStream.range(0, sample.count()).toArray();
    List<Shares> byFold =
        IntStream.range(0, sample.foldCount())
            .mapToObj(fold -> Shares.of(trials, sample, sample.outsideFold(fold)))
            .toList();
    Shares shares = Shares.of(trials, sample, all);
    List<float[][]> matrices =
        IntStream.range(0, byFold.size()).mapToObj(fold -> byFold.get(fold).matrix(fold)).toList();
    double hardCost =
        Objects.requireNonNullElse(cost, rounded(KernelTrial.HARD_COST / shares.spread()));
    List<Scores> hard = KernelTrial.heldOut(matrices, sample, hardCost, task);
    if (cost != null || errors(hard, sample, all) <= 1) {
      return new Choice(shares, hardCost, hard);
    }
    double softCost = rounded(SOFT_COST / shares.spread());
    List<Scores> soft = KernelTrial.heldOut(matrices, sample, softCost, task);
    List<List<Scores>> chosen =
        IntStream.range(0, byFold.size())
            .mapToObj(
                fold -> isSofterBetter(hard, soft, sample, sample.outsideFold(fold)) ? soft : hard)
            .toList();
    return new Choice(
        shares,
        isSofterBetter(hard, soft, sample, all) ? softCost : hardCost,
        Arrays.stream(all).mapToObj(i -> chosen.get(sample.folds()[i]).get(i)).toList());
  }

  /**
   * A nearly hard margin honours every example, such as a correction or the only one of its label.
   * A softer one is taken where it wins by more than the deviation of the count of errors.
   */
  private static boolean isSofterBetter(
      List<Scores> hard, List<Scores> soft, TrainingSet sample, int[] sequences) {
    long errors = errors(hard, sample, sequences);
    return errors - errors(soft, sample, sequences) > Math.sqrt((double) errors);
  }

  private static long errors(List<Scores> heldOut, TrainingSet sample, int[] sequences) {
    return Arrays.stream(sequences)
        .filter(
            i ->
                i < heldOut.size()
                    && Double.isFinite(heldOut.get(i).preference()[sample.labels()[i]]))
        .filter(i -> heldOut.get(i).best() != sample.labels()[i])
        .count();
  }

  private static double rounded(double cost) {
    return BigDecimal.valueOf(cost).round(new MathContext(2)).doubleValue();
  }
}

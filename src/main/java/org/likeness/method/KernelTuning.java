package org.likeness.method;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.likeness.sequence.Distance;
import org.likeness.sequence.FrameSet;
import org.likeness.sequence.Kernel;
import org.likeness.task.PublicApi;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/**
 * What the user fixed for the kernel and subspace methods. Null leaves the choice to Likeness.
 *
 * @param degree q of the mean polynomial kernel
 * @param dimension m, the dimension of a sequence's subspace
 * @param cost C of the SVM
 * @param distance GD-MSM's distance
 * @param dictionary GD-MSM's dictionary
 * @param uncertainty the expected length of the noise on a frame, as a share of the frame's length
 * @param components the number of Gaussians that are fitted to each sequence
 */
@PublicApi
public record KernelTuning(
    @Nullable Integer degree,
    @Nullable Integer dimension,
    @Nullable Double cost,
    @Nullable Distance distance,
    @Nullable Dictionary dictionary,
    @Nullable Double uncertainty,
    @Nullable Integer components) {
  /** Nothing fixed. */
  public static final KernelTuning AUTO =
      new KernelTuning(null, null, null, null, null, null, null);

  public static final int MOST_DEGREE = 64;
  public static final int MOST_DIMENSION = 256;

  /** The orders to try. The first is the default, and the earlier of equals is taken. */
  private static final int[] DEGREES = {3, 2, 4, 5, 1};

  private static final int[] DIMENSIONS = {5, 6, 7, 8, 9, 10, 4, 3, 2, 1, 15, 20};

  /** Refuses values that contradict each other. */
  public KernelTuning {
    if ((uncertainty != null || components != null) && degree != null && degree != 2) {
      throw new UsageException(
          "uncertainty and components are defined for degree 2 only. Leave degree out.");
    }
  }

  /** The kernel itself, or its form for mixtures where uncertainty or components ask for that. */
  public Kernel variantOf(Kernel kernel) {
    if (!usesMixtures()) {
      return kernel;
    }
    if (kernel.onSubspaces()) {
      throw new UsageException(
          "uncertainty and components belong to the mean polynomial kernel, not to "
              + kernel.key()
              + ". Leave them out.");
    }
    return Kernel.mixture(
        Objects.requireNonNullElse(components, Integer.MAX_VALUE),
        Objects.requireNonNullElse(uncertainty, 0.0));
  }

  /** The degrees or dimensions that are worth trying on these sequences, the default first. */
  public int[] orders(Kernel kernel, List<FrameSet> sequences) {
    if (kernel.onSubspaces()) {
      return dimensions(sequences.stream().mapToInt(FrameSet::length).max().orElse(1));
    }
    if (usesMixtures()) {
      return new int[] {2};
    }
    return degree == null ? DEGREES.clone() : new int[] {degree};
  }

  /** The dimensions that are worth trying where no subspace has more frames, the default first. */
  public int[] dimensions(int mostFrames) {
    return dimension == null
        ? Arrays.stream(DIMENSIONS).map(m -> Math.min(m, mostFrames)).distinct().toArray()
        : new int[] {dimension};
  }

  /** A kernel's order in users' words, with what was fixed of mixtures: "degree 3". */
  public String describe(Kernel kernel, int order) {
    return (kernel.onSubspaces() ? "dimension " : "degree ")
        + order
        + (components == null ? "" : ", " + Text.count(components, "component"))
        + (uncertainty == null ? "" : ", uncertainty " + plain(uncertainty));
  }

  private boolean usesMixtures() {
    return uncertainty != null || components != null;
  }

  /** A number without an exponent or needless zeros. */
  public static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }
}

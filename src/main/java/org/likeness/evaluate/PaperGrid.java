package org.likeness.evaluate;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.method.KernelTuning;
import org.likeness.sequence.FrameSet;
import org.likeness.sequence.Kernel;

/** The degrees and dimensions among which the membership protocol chooses, in rising order. */
final class PaperGrid {
  private static final int LARGEST_DIMENSION = 10;

  private PaperGrid() {}

  /** A kernel's orders. No sequence has more directions than frames. */
  static int[] orders(Kernel kernel, KernelTuning tuning, List<FrameSet> sequences) {
    if (!kernel.onSubspaces()) {
      return Arrays.stream(tuning.orders(kernel, sequences)).sorted().toArray();
    }
    int longest = sequences.stream().mapToInt(FrameSet::length).max().orElseThrow();
    return Arrays.stream(dimensions(tuning)).map(m -> Math.min(m, longest)).distinct().toArray();
  }

  static int[] dimensions(KernelTuning tuning) {
    return tuning.dimension() == null
        ? IntStream.rangeClosed(1, LARGEST_DIMENSION).toArray()
        : new int[] {tuning.dimension()};
  }
}

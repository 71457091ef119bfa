package org.likeness.sequence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.likeness.algebra.ByteProduct;
import org.likeness.algebra.ByteProductSupport;
import org.likeness.task.Task;

/** k(X, Y) = Σᵢ Σⱼ πᵢ π′ⱼ ⟨xᵢ, yⱼ⟩^q, over unit frames with weights π. */
final class MeanPolynomial implements Formula<FrameSet> {
  /** From so many values in the columns, bytes save more time than it takes to load oneDNN. */
  private static final long LEAST_VALUES_FOR_BYTES = 4_000_000;

  /** A whole number of any BLAS kernel's tiles, so that every row is summed in the same order. */
  private static final int SINGLES_AT_ONCE = 48;

  private final int[] degrees;
  private final long leastValuesForBytes;

  MeanPolynomial(int... degrees) {
    this(degrees, LEAST_VALUES_FOR_BYTES);
  }

  MeanPolynomial(int[] degrees, long leastValuesForBytes) {
    this.degrees = degrees;
    this.leastValuesForBytes = leastValuesForBytes;
  }

  @Override
  public List<FrameSet> prepare(List<FrameSet> sequences, Task task) {
    return sequences;
  }

  @Override
  public float[][][] matrices(Pairs<FrameSet> pairs, Task task) {
    int block = Pairs.blockSize(pairs.columns().get(0).dimension());
    boolean byteColumns = suitBytes(pairs.columns());
    return pairs.fill(
        degrees.length,
        FrameSet::length,
        block,
        task,
        (rows, columns, layers) -> {
          for (List<FrameRef> frames : FrameRef.blocks(pairs.columns(), columns, block)) {
            PowerSums sums = new PowerSums(frames, degrees, layers);
            try (FrameProducts products = new FrameProducts(frames)) {
              if (!byteColumns && !pairs.symmetric()) {
                addProbes(pairs.rows(), rows, block, products, sums, task);
                continue;
              }
              for (Span run : pairs.runs(rows, FrameSet::length, Integer.MAX_VALUE)) {
                boolean bytes = byteColumns && pairs.rows().get(run.from()).isEightBit();
                for (List<FrameRef> chunk :
                    FrameRef.blocks(pairs.rows(), run, bytes ? ByteProduct.ROWS : block)) {
                  task.checkCancelled();
                  sums.add(chunk, bytes ? products.inBytes(chunk) : products.inFloats(chunk));
                }
              }
            }
          }
        });
  }

  /**
   * The rounding of a float product depends on its shape. So a sequence is multiplied alone, and
   * single frames in groups that are padded to one size.
   */
  private static void addProbes(
      List<FrameSet> probes,
      Span rows,
      int block,
      FrameProducts products,
      PowerSums sums,
      Task task) {
    List<FrameRef> singles = new ArrayList<>();
    for (int i = rows.from(); i < rows.to(); i++) {
      for (List<FrameRef> chunk : FrameRef.blocks(probes, new Span(i, i + 1), block)) {
        task.checkCancelled();
        if (probes.get(i).length() > 1) {
          sums.add(chunk, products.inFloats(chunk));
        } else {
          singles.addAll(chunk);
        }
      }
    }
    for (int from = 0; from < singles.size(); from += SINGLES_AT_ONCE) {
      task.checkCancelled();
      List<FrameRef> group =
          singles.subList(from, Math.min(singles.size(), from + SINGLES_AT_ONCE));
      List<FrameRef> padded = new ArrayList<>(group);
      padded.addAll(Collections.nCopies(SINGLES_AT_ONCE - group.size(), group.get(0)));
      sums.add(group, products.inFloats(padded));
    }
  }

  @Override
  public float[] withItself(FrameSet sequence, Task task) {
    if (sequence.length() > 1) {
      return Formula.super.withItself(sequence, task);
    }
    float[] values = new float[degrees.length];
    Arrays.fill(values, sequence.scale(0) > 0 ? sequence.weight(0) * sequence.weight(0) : 0);
    return values;
  }

  /** The rows have no say, so that a probe is multiplied the same way alone and in a batch. */
  private boolean suitBytes(List<FrameSet> columns) {
    int dimension = columns.get(0).dimension();
    long frames = 0;
    for (FrameSet column : columns) {
      if (!column.isEightBit()) {
        return false;
      }
      frames += column.length();
    }
    return frames * dimension >= leastValuesForBytes
        && frames >= Pairs.blockSize(1)
        && ByteProductSupport.covers(dimension);
  }
}

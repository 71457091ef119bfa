package org.likeness.sequence;

import java.util.Iterator;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.likeness.algebra.Matrices;
import org.likeness.algebra.PrincipalDirections;
import org.likeness.task.Limits;
import org.likeness.task.Task;
import org.likeness.task.Text;

/**
 * The leading directions of uncentred frames. There are fewer than were asked for where the frames
 * have a lower rank, and none where all are blank.
 */
public final class Subspace {
  private final DMatrixRMaj basis;

  /** The span of orthonormal rows. */
  Subspace(DMatrixRMaj basis) {
    this.basis = basis;
  }

  /** The subspace of each sequence, of at most the given dimension. */
  public static List<Subspace> ofEach(List<FrameSet> sequences, int dimension, Task task) {
    checkMemory(sequences, dimension, Double.BYTES);
    return task.map("Finding subspaces", sequences, one -> of(List.of(one), dimension, task));
  }

  /** One subspace for each group of indices into the sequences. */
  public static List<Subspace> ofGroups(
      List<List<Integer>> groups, List<FrameSet> sequences, int dimension, Task task) {
    return task.map(
        "Finding subspaces",
        groups,
        group -> of(group.stream().map(sequences::get).toList(), dimension, task));
  }

  /** One subspace for the frames of all these sequences; a longer sequence counts for more. */
  public static Subspace of(List<FrameSet> sequences, int dimension, Task task) {
    List<FrameRef> frames =
        FrameRef.blocks(sequences, new Span(0, sequences.size()), Integer.MAX_VALUE).get(0);
    Iterator<FrameRef> unread = frames.iterator();
    PrincipalDirections.Rows rows =
        (target, offset) -> {
          FrameRef next = unread.next();
          FrameSet set = next.set();
          set.copyScaled(
              next.frame(), Math.sqrt(set.weight(next.frame()) * set.length()), target, offset);
        };
    return new Subspace(
        PrincipalDirections.of(rows, frames.size(), sequences.get(0).dimension(), dimension, task));
  }

  /** Refuses to find a basis for each sequence where they cannot all be kept. */
  static void checkMemory(List<FrameSet> sequences, int dimension, int bytesPerValue) {
    Limits.checkMemory(
        "Finding the subspaces of " + Text.count(sequences.size(), "sequence"),
        bytesPerValue
            * sequences.stream()
                .mapToDouble(one -> (double) Math.min(dimension, one.length()) * one.dimension())
                .sum(),
        "Lower dimension or size.");
  }

  /** The number of directions. */
  public int rank() {
    return basis.numRows;
  }

  /** The directions as orthonormal rows, strongest first, which must not be changed. */
  DMatrixRMaj basis() {
    return basis;
  }

  /** A copy of at most so many leading directions. */
  DMatrixRMaj leading(int dimension) {
    return Matrices.firstRows(basis, Math.min(dimension, rank()));
  }
}

package org.likeness.plugin.method;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.likeness.algebra.Matrices;
import org.likeness.algebra.PrincipalDirections;
import org.likeness.algebra.Vectors;
import org.likeness.descriptor.Description;
import org.likeness.descriptor.Descriptor;
import org.likeness.image.Cropper;
import org.likeness.method.Fit;
import org.likeness.method.FrameResemblance;
import org.likeness.method.KernelTuning;
import org.likeness.method.Learner;
import org.likeness.method.Scorer;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.plugin.MethodPlugin;
import org.likeness.sequence.FrameSet;
import org.likeness.sequence.Lazy;
import org.likeness.store.ArrayStore;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/**
 * The kernel mutual subspace method (Sakano and Mukawa 2000; Fukui, Stenger and Yamaguchi 2006). A
 * Gaussian kernel maps the frames, and each label and each probe is the span of its leading
 * directions there. Their similarity is the mean cos² of the principal angles.
 */
@Plugin(
    type = MethodPlugin.class,
    name = "kernel-msm",
    description = "As gd-msm, with curved subspaces.")
public final class KernelMsm extends SequenceMethod {
  private static final String VARIANCE = "kernel-msm-variance";
  private static final int USUAL_DIMENSION = 20;

  /** A label's subspace takes time with the cube of its frames, so more are thinned out. */
  private static final int MOST_FRAMES = 600;

  /** A weaker direction, relative to the strongest, is rounding. */
  private static final double LEAST_EIGENVALUE = 1e-6;

  @Parameter(
      label = "Bandwidth",
      description =
          "For kernel-msm: the Gaussian's width, as a share of the usual distance between frames.",
      min = "0.05",
      max = "100")
  private double bandwidth = 1;

  @Override
  public Learner learner(Descriptor descriptor) {
    int dimension = Objects.requireNonNullElse(tuning().dimension(), USUAL_DIMENSION);
    return FrameResemblance.around(
        new Subspaces(descriptor.key(), dimension, bandwidth), descriptor.key());
  }

  @Override
  public List<String> references() {
    return List.of(
        "Sakano and Mukawa 2000. Kernel mutual subspace method for robust facial image recognition. KES.");
  }

  private record Subspaces(String descriptor, int dimension, double bandwidth) implements Learner {
    @Override
    public List<String> descriptors() {
      return List.of(descriptor);
    }

    @Override
    public Fit fit(TrainingSet training, Task task) {
      // One label does not show how far apart different things lie, so 60° is assumed.
      double usual =
          training.labelCount() == 1
              ? 1
              : meanSquaredDistance(Description.viewOfEach(training.sequences(), descriptor));
      double variance = bandwidth * bandwidth * usual;
      Scores[] heldOut = new Scores[training.foldCount() > 1 ? training.count() : 0];
      for (int fold = 0; fold < training.foldCount() && heldOut.length > 0; fold++) {
        int[] tests = training.inFold(fold);
        Iterator<Scores> scores =
            scorer(training, training.outsideFold(fold), variance)
                .score(Arrays.stream(tests).mapToObj(training.sequences()::get).toList(), task)
                .iterator();
        Arrays.stream(tests).forEach(test -> heldOut[test] = scores.next());
      }
      String choices =
          Text.format(
              "kernel-msm, dimension %d, bandwidth %s", dimension, KernelTuning.plain(bandwidth));
      return new Fit(
          scorer(training, IntStream.range(0, training.count()).toArray(), variance),
          choices,
          List.of(heldOut));
    }

    @Override
    public Scorer restore(TrainingSet training, ArrayStore store) {
      double variance = store.doubles(VARIANCE, 1)[0];
      if (variance <= 0) {
        throw new IllegalArgumentException("its kernel has no width");
      }
      return scorer(training, IntStream.range(0, training.count()).toArray(), variance);
    }

    private Scorer scorer(TrainingSet training, int[] pooled, double variance) {
      Map<Integer, List<FrameSet>> byLabel = new TreeMap<>();
      for (int i : pooled) {
        byLabel
            .computeIfAbsent(training.labels()[i], label -> new ArrayList<>())
            .add(training.sequences().get(i).view(descriptor));
      }
      Lazy<List<Basis>> bases = new Lazy<>();
      return new Scorer() {
        @Override
        public List<Scores> score(List<Description> probes, Task task) {
          List<Basis> labels =
              bases.get(
                  () ->
                      task.map(
                          "Finding subspaces",
                          List.copyOf(byLabel.values()),
                          own -> Basis.of(own, dimension * own.size(), variance, task)));
          return task.map(
              "Scoring",
              probes,
              probe -> {
                Basis basis = Basis.of(List.of(probe.view(descriptor)), dimension, variance, task);
                double[] scores = new double[training.labelCount()];
                Arrays.fill(scores, Double.NEGATIVE_INFINITY);
                Iterator<Basis> next = labels.iterator();
                byLabel
                    .keySet()
                    .forEach(
                        label -> scores[label] = basis.meanSquaredCosine(next.next(), variance));
                return Scores.of(scores);
              });
        }

        @Override
        public void save(ArrayStore store) {
          store.put(VARIANCE, new double[] {variance});
        }
      };
    }
  }

  /** Orthonormal directions: each row of {@code weights} mixes the mapped {@code frames}. */
  private record Basis(DMatrixRMaj frames, DMatrixRMaj weights) {
    /** Uncentred kernel PCA: an eigenvector v of the Gram matrix gives the weights v / √λ. */
    static Basis of(List<FrameSet> sequences, int most, double variance, Task task) {
      DMatrixRMaj frames = unitFrames(sequences);
      DMatrixRMaj gram = gaussian(frames, frames, variance);
      DMatrixRMaj vectors = PrincipalDirections.of(gram, Math.min(most, gram.numRows), task);
      DMatrixRMaj eigenvalues = Matrices.rowProducts(Matrices.product(vectors, gram), vectors);
      int rank = 0;
      for (;
          rank < vectors.numRows
              && eigenvalues.get(rank, rank) > LEAST_EIGENVALUE * eigenvalues.get(0, 0);
          rank++) {
        CommonOps_DDRM.scaleRow(1 / Math.sqrt(eigenvalues.get(rank, rank)), vectors, rank);
      }
      return new Basis(frames, Matrices.firstRows(vectors, rank));
    }

    /** Σ cos² θ = ‖U′V‖², over the number of angles. */
    double meanSquaredCosine(Basis other, double variance) {
      DMatrixRMaj cosines =
          Matrices.rowProducts(
              Matrices.product(weights, gaussian(frames, other.frames, variance)), other.weights);
      return Vectors.dot(cosines.data, cosines.data) / Math.min(cosines.numRows, cosines.numCols);
    }
  }

  /** exp(−‖x − y‖² / variance) between unit rows, whose squared distance is 2 − 2⟨x, y⟩. */
  private static DMatrixRMaj gaussian(DMatrixRMaj rows, DMatrixRMaj columns, double variance) {
    DMatrixRMaj values = Matrices.rowProducts(rows, columns);
    Arrays.setAll(values.data, i -> Math.exp(Math.min(0, 2 * values.data[i] - 2) / variance));
    return values;
  }

  /** Between unit frames it is 2 − 2‖mean‖². Frames that are all alike get a small one. */
  private static double meanSquaredDistance(List<FrameSet> sequences) {
    DMatrixRMaj frames = unitFrames(sequences);
    double[] sum = CommonOps_DDRM.sumCols(frames, null).data;
    return Math.max(0.01, 2 - 2 * Vectors.dot(sum, sum) / frames.numRows / frames.numRows);
  }

  private static DMatrixRMaj unitFrames(List<FrameSet> sequences) {
    record Place(FrameSet sequence, int frame) {}
    List<Place> all =
        sequences.stream()
            .flatMap(
                one ->
                    IntStream.range(0, one.length())
                        .filter(i -> one.weight(i) > 0)
                        .mapToObj(i -> new Place(one, i)))
            .toList();
    int[] kept = Cropper.evenlySpaced(all.size(), MOST_FRAMES);
    DMatrixRMaj frames = new DMatrixRMaj(kept.length, sequences.get(0).dimension());
    for (int row = 0; row < kept.length; row++) {
      float[] values = all.get(kept[row]).sequence().unitFrame(all.get(kept[row]).frame());
      for (int column = 0; column < values.length; column++) {
        frames.set(row, column, values[column]);
      }
    }
    return frames;
  }
}

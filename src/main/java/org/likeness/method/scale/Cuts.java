package org.likeness.method.scale;

import java.nio.DoubleBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.likeness.descriptor.MeasuredFrame;
import org.likeness.store.ArrayStore;

/**
 * Stresses the measurements that tell the labels apart. Like a forest of stumps, it asks on which
 * side of some thresholds an object lies, so that neither a long tail nor an idle measurement
 * matters; unlike one, it gives a point that a kernel can compare.
 */
public final class Cuts implements Scaling {
  private static final String NAME = "cuts";
  private static final int MOST_EACH = 10;
  private static final int NAMED = 3;

  private final Standardiser standardiser;
  private final List<Cut> cuts;

  private Cuts(Standardiser standardiser, List<Cut> cuts) {
    this.standardiser = standardiser;
    this.cuts = cuts;
  }

  /** The weightiest cuts for some examples. */
  public static Cuts fit(LabelledFrames examples) {
    Standardiser standardiser = Standardiser.fit(examples);
    List<double[]> rows = examples.measured().stream().map(standardiser::scores).toList();
    List<Cut> cuts =
        IntStream.range(0, standardiser.count())
            .mapToObj(j -> Cut.of(j, rows.stream().mapToDouble(row -> row[j]).toArray(), examples))
            .flatMap(
                all ->
                    all.stream()
                        .sorted(Comparator.comparingDouble(cut -> -cut.weight()))
                        .limit(MOST_EACH))
            .toList();
    double energy = 0;
    for (double[] row : rows) {
      for (Cut cut : cuts) {
        energy += Math.pow(cut.apply(row), 2);
      }
    }
    double scale = energy > 0 ? Math.sqrt(rows.size() / energy) : 0;
    return new Cuts(standardiser, cuts.stream().map(cut -> cut.times(scale)).toList());
  }

  /** Those that were saved beside a standardiser. */
  public static Cuts restore(Standardiser standardiser, ArrayStore store) {
    int count = store.ints(NAME + "-count", 1, 0, MOST_EACH * standardiser.count())[0];
    DoubleBuffer values = DoubleBuffer.wrap(store.doubles(NAME + "-values", 3L * count));
    return new Cuts(
        standardiser,
        Arrays.stream(store.ints(NAME + "-measurements", count, 0, standardiser.count() - 1))
            .mapToObj(measurement -> new Cut(measurement, values.get(), values.get(), values.get()))
            .toList());
  }

  /** Stores these, and their standardiser. */
  public void save(ArrayStore store) {
    standardiser.save(store);
    store.put(NAME + "-count", new int[] {cuts.size()});
    store.put(NAME + "-measurements", cuts.stream().mapToInt(Cut::measurement).toArray());
    store.put(
        NAME + "-values",
        cuts.stream()
            .flatMapToDouble(cut -> DoubleStream.of(cut.level(), cut.centre(), cut.weight()))
            .toArray());
  }

  public Standardiser standardiser() {
    return standardiser;
  }

  @Override
  public float[] point(float[] vector) {
    double[] scores = standardiser.scores(MeasuredFrame.of(vector));
    float[] point = new float[cuts.size() + 1];
    for (int i = 0; i < cuts.size(); i++) {
      point[i] = (float) cuts.get(i).apply(scores);
    }
    return point;
  }

  /** The few measurements with the most weight, in plain words. */
  public List<String> weightiest() {
    double[] weights = new double[standardiser.count()];
    cuts.forEach(cut -> weights[cut.measurement()] += cut.weight() * cut.weight());
    return IntStream.range(0, weights.length)
        .filter(j -> weights[j] > 0)
        .boxed()
        .sorted(Comparator.comparingDouble(j -> -weights[j]))
        .limit(NAMED)
        .map(standardiser::inPlainWords)
        .toList();
  }
}

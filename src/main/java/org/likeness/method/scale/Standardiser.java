package org.likeness.method.scale;

import java.util.Arrays;
import java.util.List;
import org.likeness.descriptor.MeasuredFrame;
import org.likeness.measure.Measurement;
import org.likeness.method.TrainingSet;
import org.likeness.sequence.FrameSet;
import org.likeness.store.ArrayStore;

/**
 * Gives every measurement the same say: its logarithm, in deviations from the examples' mean. It
 * heeds no labels, so it also shows what is odd in ways that no label is.
 */
public final class Standardiser implements Scaling {
  private static final String NAME = "standard";

  /** Below this share of its usual size, an amount counts linearly, so it may be 0 or negative. */
  private static final double KNEE = 0.1;

  /** Added to each deviation: a change of 5% is never a large one, however alike the examples. */
  private static final double LEAST_DEVIATION = 0.05;

  /** The deviation that is assumed of a single example, and fades as more are seen. */
  private static final double USUAL_DEVIATION = 0.2;

  /** Beyond so many deviations, one measurement counts less than in proportion. */
  private static final double FAR = 3;

  private final Conditions conditions;
  private final List<Measurement> measurements;

  /** 0 for a measurement that is taken as it is. */
  private final double[] knees;

  private final double[] means;
  private final double[] deviations;

  private Standardiser(Conditions conditions, double[] knees, double[] means, double[] deviations) {
    this.conditions = conditions;
    this.measurements = Measurement.all(conditions.channels());
    this.knees = knees;
    this.means = means;
    this.deviations = deviations;
  }

  /** The one for some frames. */
  static Standardiser fit(LabelledFrames examples) {
    List<MeasuredFrame> frames = examples.measured();
    Conditions conditions = Conditions.of(frames);
    List<double[]> rows = frames.stream().map(conditions::corrected).toList();
    List<Measurement> all = Measurement.all(conditions.channels());
    double[] knees = new double[all.size()];
    double[] means = new double[all.size()];
    double[] deviations = new double[all.size()];
    for (int j = 0; j < knees.length; j++) {
      int column = j;
      double[] values = rows.stream().mapToDouble(row -> row[column]).toArray();
      double size = Arrays.stream(values).map(Math::abs).average().orElseThrow();
      knees[j] =
          switch (all.get(j).quantity().unit()) {
            case INDEX -> 0;
            case MOMENT -> 1;
            default -> size > 0 ? KNEE * size : 1;
          };
      Arrays.setAll(values, i -> softened(values[i], knees[column]));
      means[j] = Arrays.stream(values).average().orElseThrow();
      double energy =
          Arrays.stream(values)
              .map(value -> (value - means[column]) * (value - means[column]))
              .sum();
      deviations[j] =
          Math.sqrt(
              energy / values.length
                  + USUAL_DEVIATION * USUAL_DEVIATION / examples.sequences()
                  + LEAST_DEVIATION * LEAST_DEVIATION);
    }
    return new Standardiser(conditions, knees, means, deviations);
  }

  /** The one that was saved for a training set. */
  public static Standardiser restore(TrainingSet training, String descriptor, ArrayStore store) {
    int channels =
        MeasuredFrame.of(training.sequences().get(0).view(descriptor).rawFrame(0)).channels();
    Conditions conditions = Conditions.restore(store, channels);
    int count = Measurement.count(conditions.channels());
    double[] deviations = store.doubles(NAME + "-deviations", count);
    if (Arrays.stream(deviations).anyMatch(deviation -> deviation < LEAST_DEVIATION)) {
      throw new IllegalArgumentException("a measurement's deviation is out of range");
    }
    return new Standardiser(
        conditions,
        store.doubles(NAME + "-knees", count),
        store.doubles(NAME + "-means", count),
        deviations);
  }

  public void save(ArrayStore store) {
    conditions.save(store);
    store.put(NAME + "-knees", knees);
    store.put(NAME + "-means", means);
    store.put(NAME + "-deviations", deviations);
  }

  @Override
  public float[] point(float[] vector) {
    double[] scores = scores(MeasuredFrame.of(vector));
    float[] point = new float[scores.length + 1];
    double scale = 1 / Math.sqrt(scores.length);
    for (int j = 0; j < scores.length; j++) {
      point[j] =
          (float)
              (scale * scores[j] / Math.sqrt(Math.sqrt(1 + scores[j] * scores[j] / (FAR * FAR))));
    }
    return point;
  }

  /** What the user should know of how the picture of a sequence differs from the examples'. */
  public List<String> cautions(FrameSet measured) {
    return conditions.cautions(MeasuredFrame.of(measured.rawFrame(0)));
  }

  /** Each measurement's distance from its mean, in deviations. */
  double[] scores(MeasuredFrame frame) {
    double[] scores = conditions.corrected(frame);
    for (int j = 0; j < scores.length; j++) {
      scores[j] = (softened(scores[j], knees[j]) - means[j]) / deviations[j];
    }
    return scores;
  }

  int count() {
    return measurements.size();
  }

  String inPlainWords(int index) {
    return measurements.get(index).inPlainWords(conditions.channels(), conditions.colour());
  }

  /** The inverse hyperbolic sine, which is a logarithm above the knee. */
  private static double softened(double value, double knee) {
    if (knee == 0) {
      return value;
    }
    double size = Math.abs(value / knee);
    return Math.copySign(Math.log(size + Math.sqrt(size * size + 1)), value);
  }
}

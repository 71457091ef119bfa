package org.likeness.recognizer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.descriptor.Description;
import org.likeness.face.detect.Alignment;
import org.likeness.face.track.FaceCropper;
import org.likeness.image.Chip;
import org.likeness.image.Example;
import org.likeness.image.Size;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.method.Folds;
import org.likeness.method.KernelTuning;
import org.likeness.method.Learner;
import org.likeness.method.NearestLearner;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.method.subspace.SubspaceLearner;
import org.likeness.method.svm.SvmLearner;
import org.likeness.sequence.FrameSet;
import org.likeness.sequence.Kernel;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.likeness.testing.RealData;

/** The sequence methods on public data. It prints the figures of docs/results.md. */
class SequenceMethodsDataTest {
  private static final int SPLITS = 10;
  private static final Size SIZE = new Size(64, 64);

  private final Task task = Task.silent();

  @Test
  void fivePicturesOfPlainPixelsIdentifyOrl() {
    String pixels = "pixels";
    Learner learner = SvmLearner.of(Kernel.MEAN_POLYNOMIAL, pixels, KernelTuning.AUTO);

    assertThat(accuracy("orl pixels", learner, describe("orl", pixels), 5)).isGreaterThan(0.93);
  }

  @ParameterizedTest
  @CsvSource({"virus, lbp, 3, 0.7", "eth80, hog, 5, 0.85"})
  void everyMethodLearnsTheImageSets(String set, String kind, int training, double least) {
    RealData.assumeSlowChecks();
    Map<String, Learner> learners = new LinkedHashMap<>();
    for (Kernel kernel : List.of(Kernel.MEAN_POLYNOMIAL, Kernel.PROJECTION, Kernel.BINET_CAUCHY)) {
      learners.put(kernel.key(), SvmLearner.of(kernel, kind, KernelTuning.AUTO));
    }
    learners.put("gd-msm", SubspaceLearner.gdMsm(kind, KernelTuning.AUTO));
    learners.put("cmsm", SubspaceLearner.cmsm(kind, KernelTuning.AUTO));
    learners.put("degree 2", secondDegree(kind, null, null));
    learners.put("uncertainty 0.1", secondDegree(kind, 0.1, null));
    learners.put("uncertainty 0.5", secondDegree(kind, 0.5, null));
    for (int components : new int[] {1, 4, 10}) {
      learners.put("components " + components, secondDegree(kind, null, components));
    }
    List<List<Description>> labels = describe(set, kind);

    Map<String, Double> results = new LinkedHashMap<>();
    learners.forEach(
        (name, learner) ->
            results.put(name, accuracy(set + " " + name, learner, labels, training)));

    assertThat(results.values()).allMatch(accuracy -> accuracy > least);
  }

  @ParameterizedTest
  @CsvSource({"virus, lbp, 3", "eth80, hog, 5"})
  void lowWeightsOnFramesOfAnotherClassWinBackAccuracy(String set, String kind, int training) {
    RealData.assumeSlowChecks();
    List<List<Description>> labels = describe(set, kind);
    Learner learner = secondDegree(kind, null, null);

    double equal =
        accuracy(set + " spoiled, equal weights", learner, spoiled(labels, kind, 1), training);
    double weighted =
        accuracy(set + " spoiled, weight 0.1", learner, spoiled(labels, kind, 0.1), training);

    assertThat(weighted).isGreaterThan(equal);
  }

  @Test
  void qualityWeightsDoNoGreatHarmOnClearPhotos() {
    RealData.assumeSlowChecks();
    List<List<Chip>> people =
        byLabel(examples("caltech"), task.map("Cropping", examples("caltech"), this::largestFace));
    Learner learner = new NearestLearner("pixels", KernelTuning.AUTO);

    double equal = accuracy("caltech equal weights", learner, inThrees(people, chip -> 1), 1);
    double weighted =
        accuracy("caltech quality weights", learner, inThrees(people, Chip::quality), 1);

    assertThat(weighted).isGreaterThan(equal - 0.05);
  }

  private static Learner secondDegree(
      String kind, @Nullable Double uncertainty, @Nullable Integer components) {
    return SvmLearner.of(
        Kernel.MEAN_POLYNOMIAL,
        kind,
        new KernelTuning(2, null, null, null, null, uncertainty, components));
  }

  private List<Example> examples(String set) {
    return Inputs.labelled(RealData.set(set), InputOptions.DEFAULTS, task).examples();
  }

  private List<List<Description>> describe(String set, String kind) {
    List<Example> examples = examples(set);
    Settings settings =
        Settings.builder().content(Content.OBJECTS).crop(Crop.NONE).descriptor(kind).build();
    return byLabel(
        examples,
        Describer.resolve(settings, examples, task).describeAll(examples, task).stream()
            .map(example -> example.subjects().get(0).description())
            .toList());
  }

  private static <T> List<List<T>> byLabel(List<Example> examples, List<T> values) {
    Map<String, List<T>> labels = new TreeMap<>();
    for (int i = 0; i < examples.size(); i++) {
      labels
          .computeIfAbsent(examples.get(i).label(), label -> new ArrayList<>())
          .add(values.get(i));
    }
    return List.copyOf(labels.values());
  }

  private Chip largestFace(Example example) {
    List<Chip> chips = new ArrayList<>();
    new FaceCropper(SIZE, Alignment.EYES)
        .crop(example.source(), 1, task, track -> chips.addAll(track.chips()));
    return Collections.max(chips, Comparator.comparingDouble(chip -> chip.place().box().area()));
  }

  /** The photos of each person who has at least six, as sequences of three. */
  private static List<List<Description>> inThrees(
      List<List<Chip>> people, ToDoubleFunction<Chip> weight) {
    List<List<Description>> labels = new ArrayList<>();
    for (List<Chip> photos : people) {
      List<Description> sequences = new ArrayList<>();
      for (int first = 0; first + 3 <= photos.size(); first += 3) {
        List<Chip> three = photos.subList(first, first + 3);
        FrameSet frames = FrameSet.of(three.stream().map(chip -> chip.picture().grey()).toList());
        sequences.add(
            new Description(
                Map.of("pixels", frames.weighted(three.stream().mapToDouble(weight).toArray()))));
      }
      labels.add(sequences);
    }
    return labels.stream().filter(sequences -> sequences.size() > 1).toList();
  }

  /** Replaces a third of each sequence's frames by those of another class, with this weight. */
  private static List<List<Description>> spoiled(
      List<List<Description>> labels, String kind, double weight) {
    Random random = new Random(1);
    List<List<Description>> spoiled = new ArrayList<>();
    for (int label = 0; label < labels.size(); label++) {
      spoiled.add(new ArrayList<>());
      for (Description sequence : labels.get(label)) {
        List<Description> others =
            labels.get((label + 1 + random.nextInt(labels.size() - 1)) % labels.size());
        FrameSet foreign = others.get(random.nextInt(others.size())).view(kind);
        FrameSet own = sequence.view(kind);
        FrameSet mixed =
            FrameSet.of(
                IntStream.range(0, own.length())
                    .mapToObj(i -> (i % 3 == 1 ? foreign : own).rawFrame(i))
                    .toList());
        double[] weights =
            IntStream.range(0, own.length()).mapToDouble(i -> i % 3 == 1 ? weight : 1).toArray();
        spoiled.get(label).add(new Description(Map.of(kind, mixed.weighted(weights))));
      }
    }
    return spoiled;
  }

  /** The share of right answers over seeded splits, with so many training sequences a label. */
  private double accuracy(
      String name, Learner learner, List<List<Description>> sequences, int training) {
    int[] labels = IntStream.range(0, sequences.size() * training).map(i -> i / training).toArray();
    int[] folds = Folds.assign(labels, Collections.nCopies(labels.length, ""), 3);
    boolean[] members = new boolean[sequences.size()];
    Arrays.fill(members, true);
    Random random = new Random(1);
    DescriptiveStatistics accuracies = new DescriptiveStatistics();
    for (int split = 0; split < SPLITS; split++) {
      List<Description> train = new ArrayList<>();
      List<Description> test = new ArrayList<>();
      List<Integer> truth = new ArrayList<>();
      for (int label = 0; label < sequences.size(); label++) {
        List<Description> shuffled = new ArrayList<>(sequences.get(label));
        Collections.shuffle(shuffled, random);
        train.addAll(shuffled.subList(0, training));
        test.addAll(shuffled.subList(training, shuffled.size()));
        truth.addAll(Collections.nCopies(shuffled.size() - training, label));
      }
      List<Scores> scores =
          learner
              .fit(new TrainingSet(train, labels, folds, members, SIZE), task)
              .scorer()
              .score(test, task);
      accuracies.addValue(
          (double)
                  IntStream.range(0, test.size())
                      .filter(i -> scores.get(i).best() == truth.get(i))
                      .count()
              / test.size());
    }
    System.out.println(
        Text.format(
            "%s: %.1f%% (sd %.1f)",
            name, 100 * accuracies.getMean(), 100 * accuracies.getStandardDeviation()));
    return accuracies.getMean();
  }
}

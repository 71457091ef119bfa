package org.likeness.method.auto;

import ij.IJ;
import ij.ImagePlus;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import net.imglib2.img.array.ArrayImgs;
import org.likeness.enrol.DescribedExample;
import org.likeness.enrol.Enrolment;
import org.likeness.image.Example;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.FrameSource;
import org.likeness.image.Labels;
import org.likeness.image.Mark;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.io.table.CsvRow;
import org.likeness.io.table.CsvTable;
import org.likeness.recognizer.Content;
import org.likeness.recognizer.Decision;
import org.likeness.recognizer.Describer;
import org.likeness.recognizer.Query;
import org.likeness.recognizer.Recipe;
import org.likeness.recognizer.Recognizer;
import org.likeness.recognizer.Settings;
import org.likeness.recognizer.Verdict;
import org.likeness.task.Task;
import org.likeness.testing.RealData;

/**
 * A public set of objects, described once by the default settings, from which examples are drawn.
 *
 * @param pool whether each object may be drawn; where some may not, only those test
 */
record ObjectSet(Recipe recipe, List<DescribedExample> objects, boolean[] pool) {
  private static final Task TASK = Task.silent();
  private static final Settings SETTINGS = Settings.builder().content(Content.OBJECTS).build();

  /** The cells of the time-lapse from which examples come. */
  private static final Set<Integer> TEACHING_CELLS = Set.of(1, 6);

  /** A model of one draw, with its verdicts on the objects that it did not see. */
  record Draw(Recognizer model, List<String> truths, List<Verdict> verdicts) {
    /** The share that is named rightly, of the objects whose label was trained. */
    double accuracy() {
      return share(i -> model.labels().contains(truths.get(i)), this::isRight);
    }

    /** The mean of each label's accuracy. */
    double balancedAccuracy() {
      return model.labels().stream()
          .mapToDouble(label -> share(i -> truths.get(i).equals(label), this::isRight))
          .average()
          .orElseThrow();
    }

    /** The share that is accepted, of the objects whose label was trained, or was not. */
    double accepted(boolean trained) {
      return share(
          i -> model.labels().contains(truths.get(i)) == trained,
          i -> verdicts.get(i).decision() == Decision.MATCH);
    }

    boolean isRight(int i) {
      return verdicts.get(i).best().label().equals(truths.get(i));
    }

    private double share(IntPredicate among, IntPredicate counted) {
      return IntStream.range(0, truths.size())
          .filter(among)
          .mapToDouble(i -> counted.test(i) ? 1 : 0)
          .average()
          .orElse(Double.NaN);
    }
  }

  /** A set with a folder for each label. */
  static ObjectSet ofFolders(String name) {
    List<Example> examples =
        Inputs.labelled(RealData.set(name), InputOptions.DEFAULTS, TASK).examples();
    Describer describer = Describer.resolve(SETTINGS, examples, TASK);
    boolean[] pool = new boolean[examples.size()];
    Arrays.fill(pool, true);
    return new ObjectSet(
        new Recipe(SETTINGS, describer.pipeline()), describer.describeAll(examples, TASK), pool);
  }

  /** A task of the phenotypes: a picture or a time-lapse, with a label image and the truth. */
  static ObjectSet ofField(String task) {
    FrameSource field = field(task);
    List<CsvRow> rows =
        CsvTable.read(
                RealData.set("phenotypes").resolve(task).resolve("truth.csv"), "object", "label")
            .rows();
    boolean movie = field.marks().stream().anyMatch(mark -> mark.frame() > 0);
    List<Example> examples = new ArrayList<>();
    boolean[] pool = new boolean[rows.size()];
    for (CsvRow row : rows) {
      int object = (int) row.number("object");
      int frame = movie ? (int) row.number("slice") - 1 : 0;
      List<Mark> own =
          field.marks().stream()
              .filter(mark -> mark.track() == object && Math.max(0, mark.frame()) == frame)
              .toList();
      pool[examples.size()] = !movie || TEACHING_CELLS.contains(object);
      examples.add(
          new Example(row.text("label"), movie ? "cell " + object : "", field.withMarks(own)));
    }
    Describer describer = Describer.resolve(SETTINGS, examples, TASK);
    return new ObjectSet(
        new Recipe(SETTINGS, describer.pipeline()), describer.describeAll(examples, TASK), pool);
  }

  /** The picture of a task of the phenotypes, with every object marked. */
  static FrameSource field(String task) {
    Path folder = RealData.set("phenotypes").resolve(task);
    ImagePlus image = IJ.openImage(folder.resolve("image.tif").toString());
    ImagePlus labels = IJ.openImage(folder.resolve("labels.tif").toString());
    int channels = image.getStackSize() / labels.getStackSize();
    List<Frame> frames = new ArrayList<>();
    List<Mark> marks = new ArrayList<>();
    for (int frame = 0; frame < labels.getStackSize(); frame++) {
      int first = frame * channels;
      frames.add(
          new FloatFrame(
              image.getWidth(),
              image.getHeight(),
              IntStream.range(0, channels)
                  .mapToObj(c -> plane(image, first + c))
                  .toArray(float[][]::new)));
      for (Mark mark :
          Labels.marks(
              ArrayImgs.floats(plane(labels, frame), image.getWidth(), image.getHeight()))) {
        marks.add(mark.onFrame(frame));
      }
    }
    return FrameSource.of(task, frames).withMarks(marks);
  }

  private static float[] plane(ImagePlus image, int index) {
    return (float[]) image.getStack().getProcessor(index + 1).convertToFloat().getPixels();
  }

  List<String> labels() {
    return objects.stream().map(DescribedExample::label).distinct().toList();
  }

  /** Trains on so many objects of each label. */
  Draw draw(int each, int seed) {
    return draw(count -> each, labels().size(), seed);
  }

  /** Trains on some of the labels; {@code each} takes a label's objects to those that train. */
  Draw draw(IntUnaryOperator each, int labelCount, int seed) {
    Random random = new Random(new SplittableRandom(seed).nextLong());
    List<String> labels = new ArrayList<>(labels());
    Collections.shuffle(labels, random);
    return draw(each, labels.subList(0, labelCount), random);
  }

  /** A draw for each pair of labels that can be left out. */
  List<Draw> withoutEachPair(int each) {
    Random random = new Random(1);
    List<Draw> draws = new ArrayList<>();
    for (int second = 1; second < labels().size(); second++) {
      for (int first = 0; first < second; first++) {
        List<String> trained = new ArrayList<>(labels());
        trained.remove(second);
        trained.remove(first);
        draws.add(draw(count -> each, trained, random));
      }
    }
    return draws;
  }

  private Draw draw(IntUnaryOperator each, List<String> labels, Random random) {
    List<Integer> taught = new ArrayList<>();
    for (String label : labels) {
      List<Integer> own =
          new ArrayList<>(
              indices()
                  .filter(i -> pool[i] && objects.get(i).label().equals(label))
                  .boxed()
                  .toList());
      Collections.shuffle(own, random);
      taught.addAll(own.subList(0, each.applyAsInt(own.size())));
    }
    boolean open = indices().allMatch(i -> pool[i]);
    return test(
        taught.stream().map(objects::get).toList(),
        indices()
            .filter(i -> open ? !taught.contains(i) : !pool[i])
            .mapToObj(objects::get)
            .toList());
  }

  Draw test(List<DescribedExample> examples, List<DescribedExample> probes) {
    Recognizer model =
        Recognizer.fit(recipe, Enrolment.of(recipe.pipeline().enrolment(), examples, TASK), TASK);
    return new Draw(
        model, probes.stream().map(DescribedExample::label).toList(), verdicts(model, probes));
  }

  static List<Verdict> verdicts(Recognizer model, List<DescribedExample> probes) {
    return model
        .score(probes.stream().map(probe -> probe.subjects().get(0).description()).toList(), TASK)
        .stream()
        .map(scores -> model.decide(scores, Query.PLAIN))
        .toList();
  }

  private IntStream indices() {
    return IntStream.range(0, objects.size());
  }
}

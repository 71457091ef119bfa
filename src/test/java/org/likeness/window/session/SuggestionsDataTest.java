package org.likeness.window.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.io.file.PathText;
import org.likeness.recognizer.Recognizer;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.likeness.testing.RealData;
import org.likeness.window.find.Finder;
import org.likeness.window.find.Pictures;

/** Simulates a user who labels what the gallery offers, against one who picks at random. */
class SuggestionsDataTest {
  private static final Task TASK = Task.silent();

  /**
   * A third of the pictures is kept back to test on. The user labels the first {@code batch} offers
   * after each training, starting from nothing.
   */
  @ParameterizedTest
  @CsvSource({"leukocytes, 2, 96, 10", "pollen, 5, 240, 5"})
  void theGalleryNeedsAtMostTwoThirdsOfTheLabels(String set, int batch, int most, int draws) {
    RealData.assumeSlowChecks();
    Work work = new Work(Pictures.in(RealData.set(set), "", TASK), new Finder.WholePicture());
    Inventory inventory = new Inventory(work);
    IntStream.range(0, work.pictures().count())
        .forEach(page -> inventory.describe(page, Scope.TRACK, TASK, done -> {}));
    double[] random = new double[most / batch];
    double[] offered = new double[most / batch];
    for (int draw = 0; draw < draws; draw++) {
      List<Item> all = new ArrayList<>(inventory.items(Scope.TRACK));
      Collections.shuffle(all, new Random(draw));
      addCurve(random, inventory, all, batch, false, 1.0 / draws);
      addCurve(offered, inventory, all, batch, true, 1.0 / draws);
    }
    System.out.println(set + ": labels, accuracy of random picks, accuracy of the gallery's");
    IntStream.range(0, random.length)
        .forEach(
            i ->
                System.out.println(
                    Text.format("%d %.3f %.3f", (i + 1) * batch, random[i], offered[i])));
    for (int quarter = 1; quarter <= 4; quarter++) {
      double goal = random[quarter * random.length / 4 - 1];
      double share = stepsTo(goal, offered) / stepsTo(goal, random);
      System.out.println(
          Text.format(
              "%.1f%% takes %.0f labels against %.0f: %.2f",
              100 * goal, batch * stepsTo(goal, offered), batch * stepsTo(goal, random), share));
      assertThat(share).isLessThanOrEqualTo(2.0 / 3);
    }
  }

  private static double stepsTo(double goal, double[] curve) {
    return IntStream.range(0, curve.length)
        .filter(i -> curve[i] >= goal)
        .mapToDouble(i -> i + 1)
        .findFirst()
        .orElse(Double.POSITIVE_INFINITY);
  }

  private static void addCurve(
      double[] curve,
      Inventory inventory,
      List<Item> all,
      int batch,
      boolean guided,
      double weight) {
    List<Item> test = all.subList(0, all.size() / 3);
    List<Item> open = new ArrayList<>(all.subList(test.size(), all.size()));
    ObjectSpace space = new ObjectSpace(inventory.subjects(open));
    Labelling labelling = Labelling.EMPTY;
    ItemAnswers answers = ItemAnswers.NONE;
    for (int step = 0; step < curve.length; step++) {
      List<Item> picked =
          guided
              ? Suggestions.of(open, inventory.examples(labelling), answers, space, batch)
              : List.copyOf(open.subList(0, batch));
      for (Item item : picked) {
        labelling = labelling.adding(truth(item)).labelling(List.of(item.id()), truth(item));
      }
      open.removeAll(picked);
      Recognizer model =
          new LabelledItems(
                  inventory.recipe().orElseThrow(),
                  labelling,
                  inventory.subjects(inventory.examples(labelling)))
              .fit(TASK);
      ItemAnswers now = ItemAnswers.of(model, inventory.subjects(guided ? all : test), TASK);
      curve[step] +=
          weight
              * test.stream()
                  .filter(
                      item -> now.verdict(item).orElseThrow().best().label().equals(truth(item)))
                  .count()
              / test.size();
      answers = now;
    }
  }

  private static String truth(Item item) {
    return PathText.parent(item.id().picture());
  }
}

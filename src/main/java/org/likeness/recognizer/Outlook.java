package org.likeness.recognizer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.enrol.Enrolled;
import org.likeness.enrol.Roster;
import org.likeness.image.Sighting;
import org.likeness.task.Text;
import org.likeness.threshold.Assessment;

/** How well a model of classes should work, and what would help it, in sentences. */
final class Outlook {
  private static final int FEWEST_TESTED = 3;
  private static final int LISTED_CONFUSIONS = 3;

  /** An interval wider than this says little. */
  private static final double WIDE = 0.25;

  private Outlook() {}

  static List<String> of(Recognizer recognizer, Assessment tested) {
    List<String> labels = recognizer.labels();
    List<String> lines = new ArrayList<>();
    Assessment.Interval interval = tested.interval();
    if (tested.tested() > 0) {
      lines.add(
          Text.format(
              "Expect about %.0f%% right (95%% interval %.0f to %.0f%%): held out in turn, %d of %s got their own label.",
              100 * tested.accuracy(),
              Math.floor(100 * interval.low()),
              Math.floor(100 * interval.high() + 1e-9),
              tested.right(),
              Text.count(tested.tested(), "example")));
    }
    List<String> few =
        IntStream.range(0, labels.size())
            .filter(label -> tested.tested(label) < FEWEST_TESTED)
            .mapToObj(labels::get)
            .toList();
    add(lines, "Too few examples to test: ", few, ". Give each label five or more.");
    add(
        lines,
        "All examples of ",
        recognizer.recipe().trainingSet(recognizer.roster()).labelsOfOneSession().stream()
            .map(labels::get)
            .toList(),
        " come from one object or session each, so expect less on others. Add examples from another.");
    add(
        lines,
        "Mistaken most: ",
        tested.confusions().stream()
            .limit(LISTED_CONFUSIONS)
            .map(
                pair ->
                    Text.format(
                        "%s for %s (%d)",
                        labels.get(pair.label()), labels.get(pair.answer()), pair.count()))
            .toList(),
        ". More examples of these will help most.");
    add(
        lines,
        "Perhaps mislabelled: ",
        Arrays.stream(tested.suspects())
            .mapToObj(
                i ->
                    name(recognizer.roster(), i)
                        + " (looks like "
                        + labels.get(tested.answers()[i])
                        + ")")
            .toList(),
        ". Check, and correct what is wrong.");
    if (few.isEmpty() && interval.high() - interval.low() > WIDE) {
      lines.add("More examples would narrow that interval.");
    }
    return lines;
  }

  /** What the log calls a sequence, with its place where its picture holds others. */
  static String name(Roster roster, int index) {
    Enrolled one = roster.sequences().get(index);
    if (one.places().isEmpty()
        || roster.sequences().stream().filter(other -> other.name().equals(one.name())).count()
            == 1) {
      return one.mention();
    }
    Sighting place = one.places().get(0);
    return Text.format(
        "the %s at %.0f, %.0f%s of %s",
        one.label(),
        place.box().centreX(),
        place.box().centreY(),
        place.frame() > 0 ? " on slice " + (place.frame() + 1) : "",
        one.name());
  }

  private static void add(List<String> lines, String start, List<String> items, String end) {
    if (!items.isEmpty()) {
      lines.add(start + Text.some(items) + end);
    }
  }
}

package org.likeness.show.report;

import static org.likeness.show.report.Html.element;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.likeness.evaluate.result.Evaluation;
import org.likeness.evaluate.result.Mistake;
import org.likeness.evaluate.result.Outcome;
import org.likeness.evaluate.result.Probe;
import org.likeness.evaluate.result.Question;
import org.likeness.image.Frame;
import org.likeness.io.picture.ImageWriter;
import org.likeness.io.picture.Processors;
import org.likeness.task.Text;

/** The worst mistakes, each beside a picture that helps to explain it. */
final class MistakeCards {
  private static final int MOST_OF_A_KIND = 8;

  private final Evaluation evaluation;

  private final String condition;

  private MistakeCards(Evaluation evaluation, String condition) {
    this.evaluation = evaluation;
    this.condition = condition;
  }

  static Html of(Evaluation evaluation, Outcome outcome) {
    List<Mistake> mistakes = Mistake.worst(outcome, MOST_OF_A_KIND);
    if (mistakes.isEmpty()) {
      return element(
          "p",
          outcome.variant().name()
              + " made no mistake"
              + (outcome.hasUnscored() ? " where a face was found." : "."));
    }
    String second =
        switch (evaluation.question()) {
          case MEMBER -> "";
          case SAME -> " Each card shows a pair.";
          case WHICH, WHICH_IF_ANY ->
              evaluation.splits().get(0).train().length == 0
                  ? ""
                  : " Each card shows the probe, then a training sequence of the label that came first.";
        };
    return element(
        "div",
        element("p", "These are the mistakes of " + outcome.variant().name() + "." + second),
        element(
            "div class=cards",
            mistakes.stream()
                .map(new MistakeCards(evaluation, outcome.variant().condition())::card)));
  }

  private Html card(Mistake mistake) {
    Probe probe = mistake.probe();
    String answer = evaluation.answers().get(mistake.answer());
    String truth =
        evaluation.question() == Question.SAME
            ? evaluation.answers().get(probe.truth())
            : evaluation.data().example(probe.sequence()).label();
    String standing =
        probe.isStranger() && evaluation.question().namesLabels() ? ", a stranger," : "";
    boolean isTurnedAway = mistake.isRefusal() && evaluation.question() != Question.SAME;
    IntStream shown = IntStream.concat(IntStream.of(probe.sequence()), companion(mistake));
    return element(
        "figure",
        element("div", shown.mapToObj(this::thumbnail)),
        element(
            "figcaption",
            element(
                "b", truth + standing + (isTurnedAway ? " turned away" : " taken for " + answer)),
            element("small", evaluation.data().name(probe.sequence())),
            element("small", Text.format("score %.3f, %s", probe.bestScore(), mistake.split()))));
  }

  private IntStream companion(Mistake mistake) {
    return switch (evaluation.question()) {
      case MEMBER -> IntStream.empty();
      case SAME -> IntStream.of(mistake.probe().partner());
      case WHICH, WHICH_IF_ANY ->
          evaluation.splits().stream()
              .filter(
                  split ->
                      split.name().equals(mistake.split()) && split.condition().equals(condition))
              .flatMapToInt(split -> Arrays.stream(split.train()))
              .filter(sequence -> evaluation.data().label(sequence) == mistake.probe().best())
              .filter(evaluation.thumbnails()::containsKey)
              .limit(1);
    };
  }

  private Html thumbnail(int sequence) {
    Frame picture = Objects.requireNonNull(evaluation.thumbnails().get(sequence));
    return Html.image(
        ImageWriter.png(Processors.toProcessor(picture).getBufferedImage()),
        evaluation.data().name(sequence));
  }
}

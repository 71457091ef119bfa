package org.likeness.evaluate;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.likeness.evaluate.result.Question;
import org.likeness.evaluate.split.Dataset;
import org.likeness.evaluate.split.RandomSplits;
import org.likeness.evaluate.split.Split;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/** Enrols some labels, and tests them among strangers that neither training nor threshold saw. */
final class OpenSetStudy implements Study {
  private final Dataset data;
  private final Divisions divisions;

  OpenSetStudy(Dataset data, Sampling sampling, List<String> members) {
    this.data = data;
    divisions = Divisions.givenOr(data, sampling, () -> draw(data, sampling, members));
    boolean chooses = !members.isEmpty() || sampling.enrolled() != null;
    if (chooses && !sampling.splits().isEmpty() && !enrolsExactly(Set.copyOf(members))) {
      throw new UsageException(
          "The given splits enrol the labels that train in them. Leave out members and enrolled.");
    }
  }

  private boolean enrolsExactly(Set<String> labels) {
    return divisions.splits().stream()
        .map(split -> data.labelsOf(split.train()).stream().mapToObj(data.labels()::get))
        .allMatch(enrolled -> enrolled.collect(Collectors.toSet()).equals(labels));
  }

  @Override
  public Design design() {
    return new Design(
        Question.WHICH_IF_ANY,
        divisions.splits(),
        List.of(
            divisions.sentence(),
            "Strangers appear nowhere in training or in setting the threshold, which is the one that"
                + " Train Recognizer would save."),
        List.of());
  }

  @Override
  public void run(Described described, List<Contender> contenders, TrialLog ledger, Task task) {
    TrialLoop.run(
        contenders,
        divisions.splits(),
        ledger,
        task,
        (contender, split, muted) ->
            RecognizerTrial.run(data, split, described, contender, muted)
                .withStrangers(data.labelsOf(split.train())::get));
  }

  private static Divisions draw(Dataset data, Sampling sampling, List<String> members) {
    RandomSplits random = new RandomSplits(data, sampling.seed());
    Divisions closed = Divisions.drawn(sampling, random);
    Members choice = new Members(data, members, sampling.enrolled(), 0.5);
    List<Split> splits =
        closed.splits().stream().map(split -> open(data, split, choice.draw(random))).toList();
    return new Divisions(
        splits,
        Text.format(
            "%d of the %d labels are enrolled%s, and the rest are strangers. %s",
            choice.count(),
            data.labels().size(),
            members.isEmpty() ? ", drawn anew for each split" : "",
            closed.sentence()));
  }

  /** Takes the strangers out of training, and tests all that share no picture with what is left. */
  private static Split open(Dataset data, Split closed, BitSet enrolled) {
    IntPredicate isEnrolled = sequence -> enrolled.get(data.label(sequence));
    Split own = closed.keeping(isEnrolled, isEnrolled);
    IntStream strangers = IntStream.range(0, data.size()).filter(isEnrolled.negate());
    int[] test =
        IntStream.concat(Arrays.stream(own.test()), strangers)
            .filter(data.sharesGroupWith(own.train()).negate())
            .sorted()
            .toArray();
    return new Split(own.name(), own.condition(), own.train(), test);
  }
}

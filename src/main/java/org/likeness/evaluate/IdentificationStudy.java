package org.likeness.evaluate;

import java.util.List;
import org.likeness.evaluate.result.Question;
import org.likeness.evaluate.split.Dataset;
import org.likeness.evaluate.split.RandomSplits;
import org.likeness.task.Task;

/** Names each test sequence with the best of all labels. */
final class IdentificationStudy implements Study {
  private final Dataset data;
  private final Divisions divisions;

  IdentificationStudy(Dataset data, Sampling sampling) {
    this.data = data;
    RandomSplits random = new RandomSplits(data, sampling.seed());
    divisions = Divisions.givenOr(data, sampling, () -> Divisions.drawn(sampling, random));
  }

  @Override
  public Design design() {
    return new Design(
        Question.WHICH,
        divisions.splits(),
        List.of(
            divisions.sentence(),
            "Each test sequence gets the best label, and none is turned away. protocol=open-set tests"
                + " strangers."),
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
            RecognizerTrial.run(data, split, described, contender, muted).acceptingAll());
  }
}

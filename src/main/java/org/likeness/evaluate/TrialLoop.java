package org.likeness.evaluate;

import java.util.List;
import org.likeness.evaluate.result.Trial;
import org.likeness.evaluate.split.Split;
import org.likeness.task.Task;

/** The loop that most studies share. */
final class TrialLoop {
  private TrialLoop() {}

  /** Trains and tests one contender on one split. */
  @FunctionalInterface
  interface Step {
    Trial run(Contender contender, Split split, Task task);
  }

  /**
   * Runs the trials one after another, each on all threads, so that their times can be compared.
   * What a training has to say is kept in its trial's choices, and stays out of the log.
   */
  static void run(
      List<Contender> contenders, List<Split> splits, TrialLog ledger, Task task, Step step) {
    long total = (long) contenders.size() * splits.size();
    long done = 0;
    Task muted = task.muted();
    for (Split split : splits) {
      for (Contender contender : contenders) {
        task.progress("Training and testing", done++, total);
        ledger.add(contender.variant(split), step.run(contender, split, muted));
      }
    }
    task.progress("Training and testing", total, total);
  }
}

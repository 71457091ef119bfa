package org.likeness.evaluate;

import java.util.List;
import org.likeness.evaluate.result.Outcome;
import org.likeness.evaluate.result.PictureTable;
import org.likeness.task.Task;

/** A protocol applied to one set of data. */
interface Study {
  Design design();

  /** Tests contenders that share a pipeline on every split. */
  void run(Described described, List<Contender> contenders, TrialLog ledger, Task task);

  /** Adds the figures that depend on all outcomes together. */
  default List<Outcome> compare(List<Outcome> outcomes) {
    return outcomes;
  }

  /** Pictures of what the runs so far have learned. */
  default List<PictureTable> exhibits() {
    return List.of();
  }
}

package org.likeness.method;

import java.util.List;
import org.likeness.store.ArrayStore;
import org.likeness.task.PublicApi;
import org.likeness.task.Task;

/** A method with its options, ready to be trained. */
@PublicApi
public interface Learner {
  /** The descriptors that this method reads from a sequence, or chooses among. */
  List<String> descriptors();

  /** Chooses what was left open by cross-validation, and trains. Repeatable on any threads. */
  Fit fit(TrainingSet training, Task task);

  /** The scorer that was saved after a fit to the same training set; quick, with no training. */
  Scorer restore(TrainingSet training, ArrayStore store);
}

package org.likeness.evaluate;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.likeness.evaluate.result.Judge;
import org.likeness.evaluate.result.Outcome;
import org.likeness.evaluate.result.Probe;
import org.likeness.evaluate.result.Trial;
import org.likeness.evaluate.result.Variant;
import org.likeness.task.Task;

/** The trials of each variant of one pipeline, in the order in which they were made. */
final class TrialLog {
  private final Map<Variant, List<Trial>> trials = new LinkedHashMap<>();
  private final Described described;

  TrialLog(Described described) {
    this.described = described;
  }

  /** A probe without a face gets no answer, as from Recognize Stack. */
  void add(Variant variant, Trial trial) {
    List<Probe> probes =
        trial.probes().stream()
            .map(p -> p.sequences().anyMatch(described::isFaceless) ? p.unscored() : p)
            .toList();
    trials
        .computeIfAbsent(variant, first -> new ArrayList<>())
        .add(trial.with(probes, trial.threshold()));
  }

  List<Outcome> outcomes(Judge judge, Task task) {
    return task.map(
        "Measuring",
        List.copyOf(trials.entrySet()),
        each -> judge.judge(each.getKey(), each.getValue(), task));
  }
}

package org.likeness.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.likeness.enrol.Enrolment;
import org.likeness.evaluate.result.Probe;
import org.likeness.evaluate.result.Trial;
import org.likeness.evaluate.split.Dataset;
import org.likeness.evaluate.split.Split;
import org.likeness.method.Scores;
import org.likeness.recognizer.Recipe;
import org.likeness.recognizer.Recognizer;
import org.likeness.task.Task;

/** Trains as Train Recognizer does, and scores as Recognize Stack does. */
final class RecognizerTrial {
  private RecognizerTrial() {}

  /** The test probes' scores against every label, at the threshold that the model would have. */
  static Trial run(Dataset data, Split split, Described described, Contender contender, Task task) {
    Stopwatch stopwatch = new Stopwatch();
    Recognizer recognizer =
        Recognizer.fit(
            new Recipe(contender.settings(), described.pipeline()),
            Enrolment.of(
                    described.pipeline().enrolment(),
                    described.examples(described.trainable(split).train()),
                    task)
                .trustingLabels(),
            task);
    return test(recognizer, data, split, described, stopwatch, task);
  }

  /** The same for a model that is trained already. */
  static Trial test(
      Recognizer recognizer,
      Dataset data,
      Split split,
      Described described,
      Stopwatch stopwatch,
      Task task) {
    List<Scores> scores = recognizer.score(described.descriptions(split.test()), task);
    double seconds = stopwatch.seconds();
    int[] labelOf = recognizer.labels().stream().mapToInt(data.labels()::indexOf).toArray();
    List<Probe> probes = new ArrayList<>();
    for (int sequence : split.test()) {
      double[] all = new double[data.labels().size()];
      Arrays.fill(all, Double.NEGATIVE_INFINITY);
      double[] trained = scores.get(probes.size()).reported();
      for (int label = 0; label < labelOf.length; label++) {
        all[labelOf[label]] = trained[label];
      }
      if (described
          .subject(sequence)
          .filter(face -> face.flaw() != null || face.spoof())
          .isPresent()) {
        lowerBelow(all, recognizer.threshold().value());
      }
      probes.add(new Probe(sequence, Probe.ALONE, data.label(sequence), all));
    }
    return new Trial(
        split.name(),
        probes,
        recognizer.threshold().value(),
        recognizer.training().choices(),
        seconds);
  }

  /** A flawed face is turned away whatever its scores, but they still rank the labels. */
  private static void lowerBelow(double[] scores, double threshold) {
    double best = Arrays.stream(scores).max().orElseThrow();
    if (best >= threshold) {
      Arrays.setAll(scores, label -> scores[label] - best + Math.nextDown(threshold));
    }
  }
}

package org.likeness.window.session;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.threshold.Assessment;

/**
 * How the examples were classified while they were held out of the training.
 *
 * @param labels and {@code examples}: what the assessment's indices stand for
 * @param reasons what tells the classes apart, in sentences
 */
public record Accuracy(
    Assessment assessment, List<String> labels, List<Item> examples, List<String> reasons) {
  /** An example that was taken for another class. */
  public record Mistake(Item example, String label, String answer) {}

  /** The likely mislabels, and after them the other mistakes. */
  public List<Mistake> mistakes() {
    int[] own = assessment.labels();
    int[] answers = assessment.answers();
    return IntStream.concat(Arrays.stream(assessment.suspects()), IntStream.range(0, own.length))
        .distinct()
        .filter(i -> answers[i] != Assessment.UNTESTED && answers[i] != own[i])
        .mapToObj(i -> new Mistake(examples.get(i), labels.get(own[i]), labels.get(answers[i])))
        .toList();
  }
}

package org.likeness.recognizer;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.likeness.method.Findings;
import org.likeness.store.Provenance;
import org.likeness.threshold.Assessment;
import org.likeness.threshold.Threshold;

/**
 * What a training found.
 *
 * @param choices the method and its parameters, in words
 * @param assessment how well it should work; a model of format 1 has none
 * @param format that of the model file in which it was first saved
 */
public record Training(
    String choices,
    Findings findings,
    Threshold threshold,
    Optional<Assessment> assessment,
    Provenance provenance,
    int format) {
  public Training {
    Stream.of(choices, threshold, provenance).forEach(Objects::requireNonNull);
    if (!Double.isFinite(threshold.value())) {
      throw new IllegalArgumentException("the threshold is not finite");
    }
  }
}

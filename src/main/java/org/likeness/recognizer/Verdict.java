package org.likeness.recognizer;

import org.jspecify.annotations.Nullable;
import org.likeness.enrol.Subject;
import org.likeness.face.identify.Flaw;
import org.likeness.task.PublicApi;

/**
 * The answer for one sequence.
 *
 * @param best the closest label, also where it is rejected; or the label that was claimed
 * @param second the closest other label, if there is one
 * @param probability the chance that {@code best} is right; NaN from a model of format 1
 * @param flaw why a face was not accepted whatever its score
 */
@PublicApi
public record Verdict(
    Decision decision,
    Candidate best,
    double threshold,
    @Nullable Candidate second,
    double probability,
    @Nullable Flaw flaw) {
  /** The answer that the scores alone give. */
  public Verdict(
      Decision decision,
      Candidate best,
      double threshold,
      @Nullable Candidate second,
      double probability) {
    this(decision, best, threshold, second, probability, null);
  }

  /** The same, unless the subject is a spoof or has a flaw. */
  public Verdict about(Subject subject) {
    Decision usable = subject.flaw() == null ? decision : Decision.UNKNOWN;
    return new Verdict(
        subject.spoof() ? Decision.SPOOF : usable,
        best,
        threshold,
        second,
        probability,
        subject.flaw());
  }
}

package org.likeness.method;

import java.util.List;
import org.likeness.task.PublicApi;

/**
 * The outcome of training.
 *
 * @param choices what was used, chosen or given, such as "mean-polynomial SVM, degree 3, cost 10"
 * @param heldOut each training sequence's scores from a scorer trained without its fold; empty
 *     where there is only one fold
 */
@PublicApi
public record Fit(Scorer scorer, String choices, List<Scores> heldOut, Findings findings) {
  public Fit(Scorer scorer, String choices, List<Scores> heldOut) {
    this(scorer, choices, heldOut, Findings.NONE);
  }
}

package org.likeness.method;

import java.util.List;

/**
 * What a learner found out about the labels, in words for the user.
 *
 * @param reasons what told the labels apart, a sentence each
 * @param comparison how each candidate did, a line each
 */
public record Findings(List<String> reasons, List<String> comparison) {
  /** Those of a learner that tells nothing. */
  public static final Findings NONE = new Findings(List.of(), List.of());

  public Findings {
    reasons = List.copyOf(reasons);
    comparison = List.copyOf(comparison);
  }
}

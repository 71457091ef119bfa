package org.likeness.method;

/** Whose frames GD-MSM pools into one subspace. */
public enum Dictionary {
  /** One subspace for each label. */
  SUBJECT,
  /** One for the members, and one for all other labels. */
  CLASS
}

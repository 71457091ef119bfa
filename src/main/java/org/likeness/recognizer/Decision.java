package org.likeness.recognizer;

/** What a recognizer concludes about a face or object. */
public enum Decision {
  MATCH,
  UNKNOWN,
  /** Recognised, but not among the members. */
  NONMEMBER,
  /** A photo or a screen, where a live face was demanded. */
  SPOOF
}

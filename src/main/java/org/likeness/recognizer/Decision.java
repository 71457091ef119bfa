package org.likeness.recognizer;

import org.likeness.task.PublicApi;

/** What a recognizer concludes about a face or object. */
@PublicApi
public enum Decision {
  MATCH,
  UNKNOWN,
  /** Recognised, but not among the members. */
  NONMEMBER,
  /** A photo or a screen, where a live face was demanded. */
  SPOOF
}

package org.likeness.face.identify;

/** Why a face cannot be told from other people's. Faces with the same flaw look alike. */
public enum Flaw {
  TOO_SMALL("too small"),
  TOO_BRIGHT("too bright"),
  TOO_DARK("too dark or noisy"),
  BLURRED("blurred"),
  COVERED("covered");

  private final String words;

  Flaw(String words) {
    this.words = words;
  }

  /** What the face is, as a table's status says it. */
  public String words() {
    return words;
  }
}

package org.likeness.measure;

/** How a quantity changes with the scale of lengths and of brightness. */
public enum Unit {
  LENGTH(1, false),
  AREA(2, false),
  VOLUME(3, false),
  INTENSITY(0, true),
  /** An area times an intensity. */
  AMOUNT(2, true),
  /** One channel's intensity over another's. */
  CHANNEL_RATIO(0, true),
  /** A number that is best compared by its logarithm. */
  RATIO(0, false),
  /** A number of either sign, with no bound. */
  MOMENT(0, false),
  /** A number from −1 to 1. */
  INDEX(0, false);

  private final int lengths;
  private final boolean followsExposure;

  Unit(int lengths, boolean followsExposure) {
    this.lengths = lengths;
    this.followsExposure = followsExposure;
  }

  /** The power of length in it. */
  public int lengths() {
    return lengths;
  }

  /** Whether a longer exposure of a channel changes it. */
  public boolean followsExposure() {
    return followsExposure;
  }
}

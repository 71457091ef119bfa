package org.likeness.descriptor;

/** A vote shared linearly between two neighbouring bins, so that a small shift changes little. */
record CellShares(int lower, int upper, float upperShare) {
  /** The split at a position, where the bins cover 0 to 1. The outer bins take what lies beyond. */
  static CellShares among(int bins, double position) {
    double place = Math.max(0, Math.min(bins - 1, position * bins - 0.5));
    int lower = (int) place;
    return new CellShares(lower, Math.min(bins - 1, lower + 1), (float) (place - lower));
  }

  float lowerShare() {
    return 1 - upperShare;
  }
}

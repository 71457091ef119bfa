package org.likeness.descriptor;

import org.likeness.image.Size;

/** Concentric zones of a picture. Histograms pooled in them do not change when it is turned. */
final class Rings {
  static final int COUNT = 3;

  private final Size size;
  private final CellShares[] splits;

  Rings(Size size) {
    this.size = size;
    splits = new CellShares[size.pixels()];
    for (int pixel = 0; pixel < splits.length; pixel++) {
      double x = (2.0 * (pixel % size.width()) + 1) / size.width() - 1;
      double y = (2.0 * Math.floorDiv(pixel, size.width()) + 1) / size.height() - 1;
      splits[pixel] = CellShares.among(COUNT, Math.sqrt(x * x + y * y));
    }
  }

  Size size() {
    return size;
  }

  /** Adds a pixel's vote to a bin, which has {@link #COUNT} entries in the histogram. */
  void add(float[] histogram, int bin, int pixel, float vote) {
    CellShares split = splits[pixel];
    histogram[bin * COUNT + split.lower()] += vote * split.lowerShare();
    histogram[bin * COUNT + split.upper()] += vote * split.upperShare();
  }
}

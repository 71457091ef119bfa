package org.likeness.descriptor;

/** Changes of scale that make a descriptor independent of bit depth, and cheap to multiply. */
final class ByteLevels {
  private static final float TOP_OF_BYTE = 255;

  private ByteLevels() {}

  /** Copies of the planes, moved and scaled together to span 0 to 1; zeros where all is flat. */
  static float[][] stretched(float[]... planes) {
    float least = Float.POSITIVE_INFINITY;
    float most = Float.NEGATIVE_INFINITY;
    for (float[] plane : planes) {
      for (float value : plane) {
        least = Math.min(least, value);
        most = Math.max(most, value);
      }
    }
    double scale = most > least ? 1 / ((double) most - least) : 0;
    float[][] stretched = new float[planes.length][planes[0].length];
    for (int channel = 0; channel < planes.length; channel++) {
      for (int i = 0; i < planes[channel].length; i++) {
        stretched[channel][i] = (float) ((planes[channel][i] - (double) least) * scale);
      }
    }
    return stretched;
  }

  /**
   * The square roots of a histogram, as whole numbers up to 255. The cosine of two such vectors is
   * the Bhattacharyya coefficient, in which a few large bins do not drown the rest.
   */
  static float[] rootsAsBytes(float[] histogram) {
    float most = 0;
    for (float count : histogram) {
      most = Math.max(most, count);
    }
    float[] roots = new float[histogram.length];
    for (int i = 0; i < roots.length && most > 0; i++) {
      roots[i] = (float) Math.rint(TOP_OF_BYTE * Math.sqrt(histogram[i] / most));
    }
    return roots;
  }
}

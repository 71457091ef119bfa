package org.likeness.measure;

/**
 * The mean of some values, and the means of the powers of their distances from it.
 *
 * @param count how many there are, at least 1
 */
record CentralMoments(int count, double mean, double second, double third, double fourth) {
  static CentralMoments of(float[] values) {
    double mean = mean(values);
    double second = 0;
    double third = 0;
    double fourth = 0;
    for (float value : values) {
      double distance = value - mean;
      double square = distance * distance;
      second += square;
      third += square * distance;
      fourth += square * square;
    }
    int count = values.length;
    return new CentralMoments(count, mean, second / count, third / count, fourth / count);
  }

  /** Pearson's correlation; 0 where either has no spread. */
  static double correlation(float[] first, float[] second) {
    double firstMean = mean(first);
    double secondMean = mean(second);
    double both = 0;
    double firstEnergy = 0;
    double secondEnergy = 0;
    for (int i = 0; i < first.length; i++) {
      double a = first[i] - firstMean;
      double b = second[i] - secondMean;
      both += a * b;
      firstEnergy += a * a;
      secondEnergy += b * b;
    }
    return both == 0 ? 0 : both / Math.sqrt(firstEnergy * secondEnergy);
  }

  /** That of a sample, with n − 1 degrees of freedom. */
  double deviation() {
    return Math.sqrt(second * count / Math.max(1, count - 1));
  }

  double skewness() {
    return second == 0 ? 0 : third / (second * Math.sqrt(second));
  }

  double kurtosis() {
    return second == 0 ? 0 : fourth / (second * second) - 3;
  }

  private static double mean(float[] values) {
    double sum = 0;
    for (float value : values) {
      sum += value;
    }
    return sum / values.length;
  }
}

package org.likeness.sequence;

import java.util.Arrays;
import java.util.List;
import org.likeness.task.PublicApi;

/**
 * The described frames of one sequence, each of unit length or all zero, with their weights.
 *
 * <p>Frames are kept as their descriptor gave them, beside the factors that bring them to unit
 * length. Where all values are whole numbers from 0 to 255, they are kept as bytes.
 */
@PublicApi
public final class FrameSet {
  private final int dimension;

  /** One of these two is empty. */
  private final byte[] bytes;

  private final float[] floats;
  private final float[] scales;
  private final float[] weights;

  private FrameSet(int dimension, byte[] bytes, float[] floats, float[] scales, float[] weights) {
    this.dimension = dimension;
    this.bytes = bytes;
    this.floats = floats;
    this.scales = scales;
    this.weights = weights;
  }

  /** Frames of equal weight, from finite vectors of one dimension and any length. */
  public static FrameSet of(List<float[]> vectors) {
    int dimension = vectors.get(0).length;
    int length = vectors.size();
    byte[] bytes = new byte[Math.multiplyExact(length, dimension)];
    for (int i = 0; i < length; i++) {
      if (!narrow(vectors.get(i), bytes, i * dimension)) {
        return ofFloats(vectors, dimension);
      }
    }
    return ofBytes(bytes, dimension);
  }

  /** Frames of equal weight, from unsigned bytes that run frame after frame and are not copied. */
  public static FrameSet ofBytes(byte[] bytes, int dimension) {
    float[] scales = new float[bytes.length / dimension];
    for (int frame = 0; frame < scales.length; frame++) {
      scales[frame] = unitScale(energy(bytes, frame * dimension, (frame + 1) * dimension));
    }
    return new FrameSet(dimension, bytes, new float[0], scales, equalShares(scales.length));
  }

  private static FrameSet ofFloats(List<float[]> vectors, int dimension) {
    float[] floats = new float[vectors.size() * dimension];
    float[] scales = new float[vectors.size()];
    for (int frame = 0; frame < scales.length; frame++) {
      float[] vector = vectors.get(frame);
      double energy = energy(vector);
      // Inner products of very long or very short vectors would leave the range of a float.
      if (energy > 0 && (energy > 1e30 || energy < 1e-30)) {
        vector = scaledByPowerOfTwo(vector, -Math.getExponent(energy) / 2);
        energy = energy(vector);
      }
      scales[frame] = unitScale(energy);
      System.arraycopy(vector, 0, floats, frame * dimension, dimension);
    }
    return new FrameSet(dimension, new byte[0], floats, scales, equalShares(scales.length));
  }

  /** The same frames with other weights, which must not be negative, nor all zero. */
  public FrameSet weighted(double[] relativeWeights) {
    double total = Arrays.stream(relativeWeights).sum();
    float[] shares = new float[length()];
    for (int i = 0; i < shares.length; i++) {
      shares[i] = (float) (relativeWeights[i] / total);
    }
    return withWeights(shares);
  }

  /** The same frames with weights that need not sum to 1. */
  FrameSet withWeights(float[] newWeights) {
    return new FrameSet(dimension, bytes, floats, scales, newWeights);
  }

  /** The number of frames. */
  public int length() {
    return scales.length;
  }

  public int dimension() {
    return dimension;
  }

  /** Whether every raw value is a whole number from 0 to 255. */
  public boolean isEightBit() {
    return floats.length == 0;
  }

  /** A frame's share of the sequence; the shares sum to 1. */
  public float weight(int frame) {
    return weights[frame];
  }

  /**
   * A copy of a frame as its descriptor gave it; {@link #of} rebuilds the set from these exactly.
   */
  public float[] rawFrame(int frame) {
    float[] raw = new float[dimension];
    copyRaw(frame, raw);
    return raw;
  }

  /** A copy of a frame, scaled to unit length. */
  public float[] unitFrame(int frame) {
    float[] unit = rawFrame(frame);
    for (int i = 0; i < dimension; i++) {
      unit[i] *= scales[frame];
    }
    return unit;
  }

  /** The factor that brings a raw frame to unit length; 0 for a blank frame. */
  float scale(int frame) {
    return scales[frame];
  }

  /** The storage of an eight-bit set, which must not be changed. */
  byte[] bytes() {
    return bytes;
  }

  void copyRaw(int frame, float[] target) {
    int start = frame * dimension;
    if (isEightBit()) {
      for (int i = 0; i < dimension; i++) {
        target[i] = bytes[start + i] & 0xff;
      }
    } else {
      System.arraycopy(floats, start, target, 0, dimension);
    }
  }

  /** Writes a frame with the given length, unless it is blank. */
  void copyScaled(int frame, double length, double[] target, int offset) {
    double factor = length * scales[frame];
    int start = frame * dimension;
    if (isEightBit()) {
      for (int i = 0; i < dimension; i++) {
        target[offset + i] = factor * (bytes[start + i] & 0xff);
      }
    } else {
      for (int i = 0; i < dimension; i++) {
        target[offset + i] = factor * floats[start + i];
      }
    }
  }

  /** Copies a vector into bytes, and tells whether they hold it exactly. */
  private static boolean narrow(float[] vector, byte[] bytes, int offset) {
    for (int i = 0; i < vector.length; i++) {
      int level = (int) vector[i] & 0xff;
      if ((float) level != vector[i]) {
        return false;
      }
      bytes[offset + i] = (byte) level;
    }
    return true;
  }

  private static double energy(byte[] values, int from, int to) {
    long sum = 0;
    for (int i = from; i < to; i++) {
      long level = values[i] & 0xff;
      sum += level * level;
    }
    return (double) sum;
  }

  private static double energy(float[] vector) {
    double sum = 0;
    for (float value : vector) {
      sum += (double) value * value;
    }
    return sum;
  }

  private static float[] scaledByPowerOfTwo(float[] vector, int exponent) {
    float[] scaled = new float[vector.length];
    for (int i = 0; i < scaled.length; i++) {
      scaled[i] = Math.scalb(vector[i], exponent);
    }
    return scaled;
  }

  private static float unitScale(double energy) {
    return energy > 0 ? (float) (1 / Math.sqrt(energy)) : 0;
  }

  private static float[] equalShares(int count) {
    float[] shares = new float[count];
    Arrays.fill(shares, 1f / count);
    return shares;
  }
}

package org.likeness.network;

import java.util.List;

/**
 * An array that goes into a network or comes out of it. The first axis counts pictures, and the
 * last varies fastest. It wraps its arrays without copying.
 */
public record Tensor(float[] values, long... shape) {
  /** One batch of all the pictures of {@code parts}, which are alike in shape. */
  public static Tensor join(List<Tensor> parts) {
    Tensor first = parts.get(0);
    int length = first.values.length;
    float[] values = new float[parts.size() * length];
    for (int i = 0; i < parts.size(); i++) {
      System.arraycopy(parts.get(i).values, 0, values, i * length, length);
    }
    long[] shape = first.shape.clone();
    shape[0] *= parts.size();
    return new Tensor(values, shape);
  }
}

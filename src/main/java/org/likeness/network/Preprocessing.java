package org.likeness.network;

import org.likeness.image.Frame;

/**
 * The numbers that a network wants for a picture: for each colour, (level - mean) / deviation,
 * where levels run from 0 to 1.
 *
 * @param means for red, green and blue, as are {@code deviations}
 * @param blueFirst whether the network takes blue, green and red
 */
public record Preprocessing(float[] means, float[] deviations, boolean blueFirst) {
  private static final int COLOURS = 3;

  /** Red, green and blue, all treated alike. */
  public static Preprocessing rgb(float mean, float deviation) {
    return new Preprocessing(
        new float[] {mean, mean, mean}, new float[] {deviation, deviation, deviation}, false);
  }

  public Preprocessing asBgr() {
    return new Preprocessing(means, deviations, true);
  }

  /** A grey or colour picture as a batch of one, channels first. Grey goes to each colour. */
  public Tensor apply(Frame picture, ToneCurve curve) {
    int pixels = picture.size().pixels();
    float[] levels = new float[pixels];
    float[] values = new float[COLOURS * pixels];
    for (int colour = 0; colour < COLOURS; colour++) {
      if (colour < picture.channels()) {
        curve.apply(picture.plane(colour), levels);
      }
      scale(levels, colour, values, (blueFirst ? COLOURS - 1 - colour : colour) * pixels);
    }
    return new Tensor(values, 1, COLOURS, picture.height(), picture.width());
  }

  private void scale(float[] levels, int colour, float[] out, int start) {
    float mean = means[colour];
    float gain = 1 / deviations[colour];
    for (int i = 0; i < levels.length; i++) {
      out[start + i] = (levels[i] - mean) * gain;
    }
  }
}

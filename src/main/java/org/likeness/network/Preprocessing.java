package org.likeness.network;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
  private static final String IMAGENET = "0.485,0.456,0.406/0.229,0.224,0.225";
  private static final String NUMBER = "(-?\\d{1,9}(?:\\.\\d+)?)";
  private static final Pattern RANGE = Pattern.compile("N\\.\\.N".replace("N", NUMBER));
  private static final Pattern MEANS_AND_DEVIATIONS =
      Pattern.compile("N,N,N/N,N,N".replace("N", NUMBER));

  /** Red, green and blue, all treated alike. */
  public static Preprocessing rgb(float mean, float deviation) {
    return new Preprocessing(
        new float[] {mean, mean, mean}, new float[] {deviation, deviation, deviation}, false);
  }

  /**
   * Reads {@code imagenet}; or the numbers for black and white, as in {@code -1..1}; or three means
   * and three deviations, as in {@code 0.485,0.456,0.406/0.229,0.224,0.225}.
   *
   * @return empty if the text is none of these
   */
  public static Optional<Preprocessing> parse(String text) {
    String plain = text.equalsIgnoreCase("imagenet") ? IMAGENET : text.replace(" ", "");
    Matcher range = RANGE.matcher(plain);
    if (range.matches()) {
      float black = Float.parseFloat(range.group(1));
      float span = Float.parseFloat(range.group(2)) - black;
      return span > 0 ? Optional.of(rgb(-black / span, 1 / span)) : Optional.empty();
    }
    Matcher numbers = MEANS_AND_DEVIATIONS.matcher(plain);
    if (!numbers.matches()) {
      return Optional.empty();
    }
    float[] means = new float[COLOURS];
    float[] deviations = new float[COLOURS];
    for (int colour = 0; colour < COLOURS; colour++) {
      means[colour] = Float.parseFloat(numbers.group(1 + colour));
      deviations[colour] = Float.parseFloat(numbers.group(1 + COLOURS + colour));
      if (deviations[colour] <= 0) {
        return Optional.empty();
      }
    }
    return Optional.of(new Preprocessing(means, deviations, false));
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

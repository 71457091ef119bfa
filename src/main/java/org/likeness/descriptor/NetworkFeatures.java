package org.likeness.descriptor;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.likeness.algebra.Vectors;
import org.likeness.image.Cutout;
import org.likeness.image.Finite;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.Resampler;
import org.likeness.image.Size;
import org.likeness.network.Embedding;
import org.likeness.network.ToneCurve;

/**
 * What a network sees in an object, averaged over four quarter turns. Each output has an equal say,
 * and square roots keep a few strong features from drowning the rest.
 */
public record NetworkFeatures(Embedding network) {
  private static final int TURNS = 4;
  private static final int COLOURS = 3;
  private static final ToneCurve STRETCHED = new ToneCurve(0, 1, 1);

  /** The vector, which depends on neither bit depth nor exposure. */
  public float[] of(Cutout object) {
    int side = Math.max(network.size().width(), network.size().height());
    Frame picture = Finite.of(object.picture());
    Frame view = stretched(Resampler.cut(picture, object.framing(), new Size(side, side)));
    float[][] sums = network.pooled(view, STRETCHED);
    for (int turn = 1; turn < TURNS; turn++) {
      view = turned(view);
      float[][] features = network.pooled(view, STRETCHED);
      for (int output = 0; output < sums.length; output++) {
        Vectors.addScaled(sums[output], features[output], 1);
      }
    }
    return joined(sums);
  }

  /**
   * Grey or colour, from 0 to 1. A microscope's channels are each stretched alone, and then dealt
   * in turn to red, green and blue.
   */
  private static Frame stretched(Frame picture) {
    float[][] planes =
        IntStream.range(0, picture.channels()).mapToObj(picture::plane).toArray(float[][]::new);
    if (picture.isColour() || planes.length == 1) {
      return new FloatFrame(picture.width(), picture.height(), ByteLevels.stretched(planes));
    }
    float[][] colours = new float[COLOURS][planes[0].length];
    for (int i = 0; i < Math.max(COLOURS, planes.length); i++) {
      Vectors.addScaled(
          colours[i % COLOURS], ByteLevels.stretched(planes[i % planes.length])[0], 1);
    }
    Arrays.setAll(colours, colour -> ByteLevels.stretched(colours[colour])[0]);
    return new FloatFrame(picture.width(), picture.height(), colours);
  }

  private static Frame turned(Frame square) {
    int side = square.width();
    float[][] planes = new float[square.channels()][side * side];
    for (int channel = 0; channel < planes.length; channel++) {
      float[] plane = square.plane(channel);
      for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
          planes[channel][y * side + x] = plane[(side - 1 - x) * side + y];
        }
      }
    }
    return new FloatFrame(side, side, planes);
  }

  private static float[] joined(float[][] outputs) {
    float[] shares = new float[Arrays.stream(outputs).mapToInt(output -> output.length).sum()];
    boolean signed = false;
    int next = 0;
    for (float[] output : outputs) {
      double total = Double.MIN_NORMAL;
      for (float feature : output) {
        total += Math.abs(feature);
        signed |= feature < 0;
      }
      for (float feature : output) {
        shares[next++] = (float) (feature / total);
      }
    }
    if (!signed) {
      return ByteLevels.rootsAsBytes(shares);
    }
    for (int i = 0; i < shares.length; i++) {
      shares[i] = Math.copySign((float) Math.sqrt(Math.abs(shares[i])), shares[i]);
    }
    return shares;
  }
}

package org.likeness.io.video;

import java.util.function.DoubleUnaryOperator;

/**
 * Turns HDR colour (ITU-R BT.2100, PQ or HLG) into that of ordinary video. Light is counted in
 * reference whites of 203 cd/m² (BT.2408). Up to the knee it is kept, so that faces and specimens
 * look as in an ordinary recording; above it, highlights are pressed into what range is left.
 */
final class ToneMap {
  private static final double WHITE = 203;
  private static final double HLG_PEAK = 1000;
  private static final double PQ_PEAK = 10_000;
  private static final float KNEE = 0.75f;
  private static final int STEPS = 0xffff;

  /** The display's gamma (BT.1886). */
  private static final float[] ENCODED = table(light -> 255 * Math.pow(light, 1 / 2.4) + 0.5);

  /** HLG's display raises the scene's luminance to the power 1.2. */
  private static final float[] HLG_GAIN = table(scene -> HLG_PEAK / WHITE * Math.pow(scene, 0.2));

  static final ToneMap PQ = new ToneMap(table(ToneMap::pqLight), false);
  static final ToneMap HLG = new ToneMap(table(ToneMap::hlgScene), true);

  private final float[] linear;
  private final boolean isRelative;

  private ToneMap(float[] linear, boolean isRelative) {
    this.linear = linear;
    this.isRelative = isRelative;
  }

  /** Writes three bytes for a pixel's 16-bit red, green and blue. */
  void map(char redCode, char greenCode, char blueCode, byte[] out, int at) {
    float r = linear[redCode];
    float g = linear[greenCode];
    float b = linear[blueCode];
    float gain = isRelative ? lookUp(HLG_GAIN, 0.2627f * r + 0.6780f * g + 0.0593f * b) : 1;
    // From the primaries of BT.2020 to those of BT.709 (BT.2407).
    float red = 1.6605f * r - 0.5876f * g - 0.0729f * b;
    float green = -0.1246f * r + 1.1329f * g - 0.0083f * b;
    float blue = -0.0182f * r - 0.1006f * g + 1.1188f * b;
    // One factor for all three keeps the hue.
    float peak = gain * Math.max(red, Math.max(green, blue));
    if (peak > KNEE) {
      gain *= (KNEE + (1 - KNEE) * (peak - KNEE) / (peak + 1 - 2 * KNEE)) / peak;
    }
    out[at] = (byte) lookUp(ENCODED, gain * red);
    out[at + 1] = (byte) lookUp(ENCODED, gain * green);
    out[at + 2] = (byte) lookUp(ENCODED, gain * blue);
  }

  private static double pqLight(double signal) {
    double root = Math.pow(signal, 1 / 78.84375);
    return PQ_PEAK
        / WHITE
        * Math.pow(
            Math.max(0, root - 0.8359375) / (18.8515625 - 18.6875 * root), 1 / 0.1593017578125);
  }

  private static double hlgScene(double signal) {
    return signal <= 0.5
        ? signal * signal / 3
        : (Math.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
  }

  private static float lookUp(float[] table, float value) {
    return table[Math.max(0, Math.min(STEPS, (int) (value * STEPS + 0.5f)))];
  }

  private static float[] table(DoubleUnaryOperator function) {
    float[] table = new float[STEPS + 1];
    for (int i = 0; i <= STEPS; i++) {
      table[i] = (float) function.applyAsDouble((double) i / STEPS);
    }
    return table;
  }
}

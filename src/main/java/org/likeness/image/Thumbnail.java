package org.likeness.image;

/** Small 8-bit copies of pictures, for people to look at. */
public final class Thumbnail {
  private static final int LONGEST_SIDE = 72;

  private Thumbnail() {}

  /** A small copy, with its darkest sample black and its brightest white. */
  public static Frame of(Frame picture) {
    Frame small = Composite.of(Resampler.resize(picture, picture.size().within(LONGEST_SIDE)));
    return small instanceof ByteFrame ? small : stretched(small);
  }

  static ByteFrame stretched(Frame small) {
    Size size = small.size();
    float low = Float.POSITIVE_INFINITY;
    float high = Float.NEGATIVE_INFINITY;
    for (int channel = 0; channel < small.channels(); channel++) {
      for (float sample : small.plane(channel)) {
        low = sample < low ? sample : low;
        high = sample > high ? sample : high;
      }
    }
    byte[] samples = new byte[size.pixels() * small.channels()];
    float gain = 255 / (high - low);
    for (int channel = 0; channel < small.channels(); channel++) {
      float[] plane = small.plane(channel);
      for (int i = 0; i < plane.length; i++) {
        samples[i * small.channels() + channel] = (byte) Math.round((plane[i] - low) * gain);
      }
    }
    return new ByteFrame(size.width(), size.height(), small.channels(), samples);
  }
}

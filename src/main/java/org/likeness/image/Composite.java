package org.likeness.image;

/** Shows any number of channels in one colour picture, as ImageJ's composite mode does. */
public final class Composite {
  /** ImageJ's order: red, green, blue, grey, cyan, magenta and yellow, as bits of RGB. */
  private static final int[] COLOURS = {0b100, 0b010, 0b001, 0b111, 0b011, 0b101, 0b110};

  private Composite() {}

  /** Grey and colour as they are; else the sum of the channels, each stretched to 0..255. */
  public static Frame of(Frame frame) {
    if (frame.channels() == 1 || frame.isColour()) {
      return frame;
    }
    byte[] rgb = new byte[3 * frame.size().pixels()];
    for (int channel = 0; channel < frame.channels(); channel++) {
      byte[] levels = Thumbnail.stretched(frame.withPlanes(frame.plane(channel))).samples();
      for (int i = 0; i < rgb.length; i++) {
        int shown = (COLOURS[channel % COLOURS.length] >> (2 - i % 3)) & 1;
        rgb[i] = (byte) Math.min(255, (rgb[i] & 0xff) + shown * (levels[i / 3] & 0xff));
      }
    }
    return new ByteFrame(frame.width(), frame.height(), 3, rgb);
  }
}

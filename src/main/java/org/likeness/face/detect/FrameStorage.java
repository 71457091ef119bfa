package org.likeness.face.detect;

import java.util.Arrays;
import org.likeness.image.ByteFrame;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;

/** Changes how a frame is stored. */
public final class FrameStorage {
  private FrameStorage() {}

  /** The same samples as planes of floats. */
  public static Frame floats(Frame frame) {
    float[][] planes = new float[frame.channels()][];
    Arrays.setAll(planes, frame::plane);
    return new FloatFrame(frame.width(), frame.height(), planes);
  }

  /** The bytes that its samples take. */
  public static long memory(Frame frame) {
    long each = frame instanceof ByteFrame ? 1 : Float.BYTES;
    return each * frame.channels() * frame.size().pixels();
  }

  /** Rounds a picture whose samples are from 0 to 255. */
  public static Frame bytes(Frame picture) {
    int channels = picture.channels();
    byte[] samples = new byte[picture.size().pixels() * channels];
    for (int channel = 0; channel < channels; channel++) {
      float[] plane = picture.plane(channel);
      for (int i = 0; i < plane.length; i++) {
        samples[i * channels + channel] = (byte) (int) (plane[i] + 0.5f);
      }
    }
    return new ByteFrame(picture.width(), picture.height(), channels, samples);
  }
}

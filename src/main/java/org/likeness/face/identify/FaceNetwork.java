package org.likeness.face.identify;

import org.likeness.face.detect.FrameStorage;
import org.likeness.image.Box;
import org.likeness.image.Frame;
import org.likeness.image.Resampler;
import org.likeness.image.Size;
import org.likeness.network.Network;
import org.likeness.network.Preprocessing;
import org.likeness.network.ToneCurve;

/** Davis King's 29-layer residual network from dlib, which turns a face into 128 numbers. */
public final class FaceNetwork {
  /** The size of the chips that it was trained on. */
  public static final Size CHIP = new Size(150, 150);

  private static final Network NETWORK = Network.packaged("dlib_face_recognition");
  private static final Preprocessing INPUT =
      new Preprocessing(
          new float[] {122.782f / 256, 117.001f / 256, 104.298f / 256},
          new float[] {1, 1, 1},
          false);

  private FaceNetwork() {}

  /**
   * The descriptor of a face that is framed as {@link FaceCropper} frames it. Any thread may call.
   *
   * @param chip grey or colour, of any size and range of values, all finite
   */
  public static float[] describe(Frame chip) {
    double side = Math.sqrt(chip.size().pixels());
    Box square = Box.around(chip.width() / 2.0, chip.height() / 2.0, side, side);
    Frame picture = FrameStorage.floats(Resampler.cut(chip, square, CHIP));
    ToneCurve levels = ToneCurve.of(picture).nominal().lifted(picture);
    return NETWORK.run(INPUT.apply(picture, levels)).get(0).values();
  }

  public static void load() {
    NETWORK.load();
  }
}

package org.likeness.face.identify;

import java.util.Optional;
import org.likeness.face.detect.Alignment;
import org.likeness.face.detect.FrameStorage;
import org.likeness.face.detect.Framing;
import org.likeness.face.detect.Template;
import org.likeness.image.Box;
import org.likeness.image.Frame;
import org.likeness.image.Resampler;
import org.likeness.image.Size;
import org.likeness.network.Network;
import org.likeness.network.Preprocessing;
import org.likeness.network.ToneCurve;
import org.likeness.sequence.MeanDirection;

/** The packaged networks that turn an aligned face into a vector. Any thread may use them. */
@SuppressWarnings("ImmutableEnumChecker") // A network changes only by loading.
public enum FaceNetwork {
  /** Faceplugin's network. */
  DEFAULT(
      "fr_feature",
      112,
      512,
      Template.FIVE_POINTS,
      Preprocessing.rgb(0.5f, 128f / 255),
      FaceCalibration.DEFAULT) {
    @Override
    public FaceCalibration calibration(MeanDirection face) {
      return CommonDirection.isDrawn(face) ? FaceCalibration.DRAWN : FaceCalibration.DEFAULT;
    }

    @Override
    public Optional<Flaw> flawOf(float[] vector) {
      return CommonDirection.flawOf(vector);
    }
  },

  /** Davis King's 29-layer residual network from dlib. */
  DLIB(
      "dlib_face_recognition",
      150,
      128,
      Template.EYE_CORNERS,
      new Preprocessing(
          new float[] {122.782f / 256, 117.001f / 256, 104.298f / 256},
          new float[] {1, 1, 1},
          false),
      FaceCalibration.DLIB);

  private final Network network;
  private final Framing framing;
  private final int dimension;
  private final Preprocessing input;
  private final FaceCalibration calibration;

  FaceNetwork(
      String name,
      int side,
      int dimension,
      Template template,
      Preprocessing input,
      FaceCalibration calibration) {
    this.network = Network.packaged(name);
    this.framing = new Framing(new Size(side, side), Alignment.EYES, template);
    this.dimension = dimension;
    this.input = input;
    this.calibration = calibration;
  }

  /** How the chips were cut that it was trained on. */
  public Framing framing() {
    return framing;
  }

  public int dimension() {
    return dimension;
  }

  /** What its cosine means among faces like this one. */
  public FaceCalibration calibration(MeanDirection face) {
    return calibration;
  }

  /**
   * The vector of a face that was cut to this network's template.
   *
   * @param chip grey or colour, of any size and range of values, all finite
   */
  public float[] describe(Frame chip) {
    double side = Math.sqrt(chip.size().pixels());
    Box square = Box.around(chip.width() / 2.0, chip.height() / 2.0, side, side);
    Frame picture = FrameStorage.floats(Resampler.cut(chip, square, framing.size()));
    ToneCurve levels = ToneCurve.of(picture).nominal().lifted(picture);
    return network.run(input.apply(picture, levels)).get(0).values();
  }

  /** The flaw that shows in one of its vectors, where {@link FaceQuality} may have seen none. */
  public Optional<Flaw> flawOf(float[] vector) {
    return Optional.empty();
  }

  public void load() {
    network.load();
  }
}

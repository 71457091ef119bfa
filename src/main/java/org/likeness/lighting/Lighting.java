package org.likeness.lighting;

import java.util.List;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.task.Monitor;
import org.likeness.task.Task;

/**
 * The lighting methods that users choose from. All but {@link #NONE} work on brightness, stretched
 * to 0..255, so that neither bit depth nor offset matters; they repeat the border, and give zeros
 * for a constant picture.
 */
public enum Lighting {
  /** Leaves the picture as it is. */
  NONE,
  /** Retinex by adaptive smoothing, then remapping of the histogram to the standard normal. */
  RETINEX,
  /** Retinex by adaptive smoothing (Park, Park and Kim 2008): the logarithm of reflectance. */
  RETINEX_PLAIN,
  /** Multi-scale Retinex, with three Gaussian surrounds. */
  MULTISCALE,
  /** Gamma, difference of Gaussians and contrast equalisation (Tan and Triggs 2010). */
  TAN_TRIGGS;

  /** The most memory that a method holds for each pixel, input and result included. */
  public static final int BYTES_PER_PIXEL = 28;

  /** The works to cite for it. */
  public List<String> references() {
    return switch (this) {
      case NONE -> List.of();
      case RETINEX, RETINEX_PLAIN ->
          List.of(
              "Park, Park and Kim 2008. Retinex method based on adaptive smoothing for illumination invariant face recognition. Signal Processing 88.");
      case MULTISCALE ->
          List.of(
              "Jobson, Rahman and Woodell 1997. A multiscale retinex for bridging the gap between color images and the human observation of scenes. IEEE TIP 6.");
      case TAN_TRIGGS ->
          List.of(
              "Tan and Triggs 2010. Enhanced local texture feature sets for face recognition under difficult lighting conditions. IEEE TIP 19.");
    };
  }

  /** As {@link #apply(Frame, Task)}, for pictures too small to need threads or cancelling. */
  public Frame apply(Frame frame) {
    return apply(frame, new Task(1, Monitor.SILENT));
  }

  /**
   * The normalised brightness, as a grey frame. Samples that are NaN or infinite come out as NaN,
   * and their neighbours treat them as lying past the border. Any thread may call it.
   */
  public Frame apply(Frame frame, Task task) {
    if (this == NONE) {
      return frame;
    }
    float[] grey = frame.grey();
    float[] filled = Gaps.filled(grey, frame.width());
    float[] result = Rows.join(normalize(Rows.stretched(filled, frame.width()), task));
    Gaps.restore(result, grey);
    if (this == RETINEX) {
      NormalRanks.remap(result, task);
    }
    return new FloatFrame(frame.width(), frame.height(), result);
  }

  private float[][] normalize(float[][] picture, Task task) {
    return switch (this) {
      case NONE -> picture;
      case RETINEX -> AdaptiveRetinex.reflectanceOrder(picture, task);
      case RETINEX_PLAIN -> AdaptiveRetinex.logReflectance(picture, task);
      case MULTISCALE -> MultiscaleRetinex.logReflectance(picture, task);
      case TAN_TRIGGS -> TanTriggs.equalize(picture, task);
    };
  }
}

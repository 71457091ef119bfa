package org.likeness.face.track;

import org.likeness.face.detect.Alignment;
import org.likeness.face.detect.Face;
import org.likeness.face.detect.FaceEstimate;
import org.likeness.face.detect.Framing;
import org.likeness.face.detect.Pyramid;
import org.likeness.image.Homography;
import org.likeness.image.Size;
import org.likeness.sequence.MeanDirection;

/**
 * A tiny upright picture of a face with its shading removed. It hardly changes from one frame of a
 * video to the next, so a change shows a cut at a small part of the cost of a descriptor.
 *
 * @param detail the differences between neighbouring pixels
 * @param sharpness from 0 for a blur to 1 for a face whose eyes and mouth are crisp
 */
record Appearance(MeanDirection detail, double sharpness) {
  private static final int SIDE = 32;

  /** The part of a chip, about its centre, that shows no background. */
  private static final double INNER_FACE = 0.62;

  private static final Framing UNIT = new Framing(new Size(1, 1), Alignment.EYES);

  /** The share of the slopes' energy that is left in their differences, for a sharp face. */
  private static final double SHARP = 0.5;

  static Appearance of(Pyramid pyramid, Face face) {
    Homography chip = UNIT.toFrame(face);
    FaceEstimate pose =
        new FaceEstimate(chip.apply(0.5, 0.5), chip.scaleAt(0, 0), Math.atan2(chip.d(), chip.a()));
    float[] grey = pyramid.view(pose.view(SIDE, INNER_FACE), SIDE).grey();
    float[] detail = new float[2 * SIDE * SIDE];
    double slopes = 0;
    double bends = 0;
    for (int y = 1; y < SIDE - 1; y++) {
      for (int i = y * SIDE + 1; i < (y + 1) * SIDE - 1; i++) {
        detail[2 * i] = grey[i + 1] - grey[i - 1];
        detail[2 * i + 1] = grey[i + SIDE] - grey[i - SIDE];
        slopes += square(detail[2 * i]) + square(detail[2 * i + 1]);
        bends += square(grey[i + 1] + grey[i - 1] - 2 * grey[i]);
        bends += square(grey[i + SIDE] + grey[i - SIDE] - 2 * grey[i]);
      }
    }
    double sharpness = slopes > 0 ? Math.min(1, bends / slopes / SHARP) : 0;
    return new Appearance(MeanDirection.of(detail), sharpness);
  }

  /** The correlation of two appearances, from -1 to 1. */
  double resemblance(Appearance other) {
    return detail.cosine(other.detail);
  }

  private static double square(double value) {
    return value * value;
  }
}

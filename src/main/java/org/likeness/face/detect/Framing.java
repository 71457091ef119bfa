package org.likeness.face.detect;

import java.util.List;
import java.util.stream.Stream;
import org.likeness.image.ByteFrame;
import org.likeness.image.Frame;
import org.likeness.image.Homography;
import org.likeness.image.Point;
import org.likeness.image.Size;
import org.likeness.image.Warper;

/** Where a face lies in a chip of a given size. The face is never stretched to fill it. */
public record Framing(Size size, Alignment alignment) {
  private static final List<Landmark> ANCHORS =
      List.of(
          Landmark.LEFT_EYE_OUTER,
          Landmark.LEFT_EYE_INNER,
          Landmark.RIGHT_EYE_INNER,
          Landmark.RIGHT_EYE_OUTER,
          Landmark.NOSE_BASE);

  /** Where the descriptor network expects the anchors, in a chip of side 1 about its centre. */
  private static final List<Point> TEMPLATE =
      List.of(
          new Point(-0.2530, -0.1908),
          new Point(-0.1106, -0.1806),
          new Point(0.0974, -0.1807),
          new Point(0.2397, -0.1910),
          new Point(-0.0066, 0.0852));

  private static final Homography FRONTAL_TO_TEMPLATE =
      Homography.fitSimilarity(ANCHORS.stream().map(Landmark::frontal).toList(), TEMPLATE);

  /** The chip of a face: in bytes if the frame is, and in the frame's range of values. */
  public Frame cut(Frame frame, Face face) {
    Frame chip = Warper.warp(frame, toFrame(face), size);
    return frame instanceof ByteFrame ? FrameStorage.bytes(chip) : chip;
  }

  /** The map from the chip to the frame. */
  public Homography toFrame(Face face) {
    return switch (alignment) {
      case NONE -> upright(similarity(face));
      case EYES -> similarity(face);
      case PROJECTIVE ->
          Homography.fit(
              Stream.of(Landmark.values())
                  .map(Landmark::frontal)
                  .map(point -> inChip(FRONTAL_TO_TEMPLATE.apply(point.x(), point.y())))
                  .toList(),
              face.landmarks());
    };
  }

  private Homography similarity(Face face) {
    return Homography.fitSimilarity(
        TEMPLATE.stream().map(this::inChip).toList(), ANCHORS.stream().map(face::at).toList());
  }

  private Homography upright(Homography turned) {
    Point middle = inChip(new Point(0, 0));
    return Homography.similarity(
        middle, turned.apply(middle.x(), middle.y()), turned.scaleAt(0, 0), 0);
  }

  private Point inChip(Point unit) {
    double side = Math.sqrt(size.pixels());
    return new Point(size.width() / 2.0 + side * unit.x(), size.height() / 2.0 + side * unit.y());
  }
}

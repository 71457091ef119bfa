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
public record Framing(Size size, Alignment alignment, Template template) {
  /** A homography maps a plane, from which the tip of the nose stands out. */
  private static final List<Landmark> PLANAR =
      Stream.of(Landmark.values()).filter(landmark -> landmark != Landmark.NOSE_TIP).toList();

  /** The framing of chips that are not cut for a particular network. */
  public Framing(Size size, Alignment alignment) {
    this(size, alignment, Template.EYE_CORNERS);
  }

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
      case PROJECTIVE -> Homography.fit(frontal(), PLANAR.stream().map(face::at).toList());
    };
  }

  /** The map from this chip of a frontal face to another framing's. */
  public Homography to(Framing other) {
    return Homography.fitSimilarity(frontal(), other.frontal());
  }

  private List<Point> frontal() {
    return PLANAR.stream().map(template::frontal).map(this::inChip).toList();
  }

  private Homography similarity(Face face) {
    return Homography.fitSimilarity(
        template.places().stream().map(this::inChip).toList(),
        template.landmarks().stream().map(face::at).toList());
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

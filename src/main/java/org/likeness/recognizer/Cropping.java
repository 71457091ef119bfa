package org.likeness.recognizer;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.face.detect.Alignment;
import org.likeness.face.track.FaceCropper;
import org.likeness.face.track.MarkedFaceCropper;
import org.likeness.image.Box;
import org.likeness.image.Chip;
import org.likeness.image.Cropper;
import org.likeness.image.Frame;
import org.likeness.image.Mark;
import org.likeness.image.RegionCropper;
import org.likeness.image.Resampler;
import org.likeness.image.Sighting;
import org.likeness.image.Size;
import org.likeness.task.LikenessException;
import org.likeness.task.Limits;
import org.likeness.task.Task;
import org.likeness.task.UsageException;

/**
 * The first step of a pipeline, with every choice made.
 *
 * @param averageBox the box of {@link Crop#AVERAGE}; otherwise null
 */
public record Cropping(Crop crop, Alignment align, Size size, @Nullable Box averageBox) {
  public Cropping {
    Objects.requireNonNull(align);
    if (Math.max(size.width(), size.height()) > Limits.CHIP_SIDE) {
      throw new UsageException(
          "size cannot be " + size + ". Keep its sides to " + Limits.CHIP_SIDE + " at most.");
    }
    if ((Objects.requireNonNull(crop) == Crop.AVERAGE) == (averageBox == null)) {
      throw new UsageException(
          "crop=average takes its box from the training pictures. Train with it, or use another crop.");
    }
  }

  /** The same chips, looked for in another way. */
  public Cropping with(Crop other) {
    return new Cropping(
        other,
        other == Crop.NONE ? Alignment.NONE : align,
        size,
        other == Crop.AVERAGE ? averageBox : null);
  }

  /**
   * Whether faces are searched for: also where they were to be marked and aligned, but are not
   * marked.
   */
  public boolean detects() {
    return crop == Crop.FACES || (crop == Crop.ROI && align != Alignment.NONE);
  }

  /**
   * The cropper. Only {@link Crop#ROI} reads marks, so that a stray selection changes no result.
   */
  public Cropper cropper() {
    return cropper(false);
  }

  /** The cropper; with {@code onlyFaces}, a mark gives the faces in it, and nothing without one. */
  Cropper cropper(boolean onlyFaces) {
    return (source, mostChips, task, finished) -> {
      List<Mark> marks =
          crop == Crop.ROI
              ? source.marks()
              : Stream.ofNullable(averageBox)
                  .map(box -> new Mark(0, Mark.EVERY_FRAME, box))
                  .toList();
      if (crop == Crop.ROI && marks.isEmpty() && !detects()) {
        throw new LikenessException(
            source.name()
                + " has no marked places. Mark them and give positions, or use crop=none for whole pictures.");
      }
      Cropper chosen =
          detects() && marks.isEmpty()
              ? new FaceCropper(size, align)
              : onlyFaces
                  ? new MarkedFaceCropper(size, align)
                  : new RegionCropper(size, (frame, place) -> cut(frame, place, task));
      chosen.crop(source.withMarks(marks), mostChips, task, finished);
    };
  }

  /** A marked box in which no face shows is taken as it was drawn. */
  private Chip cut(Frame frame, Sighting place, Task task) {
    Optional<Chip> aligned =
        align == Alignment.NONE
            ? Optional.empty()
            : new FaceCropper(size, align).cutMarked(frame, place, task);
    return aligned.orElseGet(() -> new Chip(place, Resampler.cut(frame, place.box(), size), 1));
  }
}

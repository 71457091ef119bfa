package org.likeness.recognizer;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.face.detect.Alignment;
import org.likeness.face.track.FaceCropper;
import org.likeness.face.track.FaceTracking;
import org.likeness.image.Box;
import org.likeness.image.Chip;
import org.likeness.image.Cropper;
import org.likeness.image.Frame;
import org.likeness.image.FrameSource;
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
 * @param boxesArePictures whether marks are cut for a model that learned from whole pictures
 */
public record Cropping(
    Crop crop, Alignment align, Size size, @Nullable Box averageBox, boolean boxesArePictures) {
  private static final int CHIP_SIDE = 64;

  public Cropping {
    check(crop, align);
    if (Math.max(size.width(), size.height()) > Limits.CHIP_SIDE) {
      throw new UsageException(
          "size cannot be " + size + ". Keep its sides to " + Limits.CHIP_SIDE + " at most.");
    }
    if ((crop == Crop.AVERAGE) == (averageBox == null)) {
      throw new UsageException(
          "crop=average takes its box from the training pictures. Train with it, or use another crop.");
    }
  }

  /** The cropping of a training. */
  public Cropping(Crop crop, Alignment align, Size size, @Nullable Box averageBox) {
    this(crop, align, size, averageBox, false);
  }

  /** The cropping for these sources; an alignment or a size that is null is chosen to suit. */
  public static Cropping resolve(
      Crop crop,
      @Nullable Alignment align,
      @Nullable Size size,
      List<FrameSource> sources,
      Task task) {
    return resolve(crop, align, size, new Survey(sources, task));
  }

  static Cropping resolve(
      Crop crop, @Nullable Alignment asked, @Nullable Size size, Survey survey) {
    Alignment align =
        Objects.requireNonNullElse(asked, crop == Crop.FACES ? Alignment.EYES : Alignment.NONE);
    Box average = crop == Crop.AVERAGE ? survey.averageBox() : null;
    if (size != null) {
      return new Cropping(crop, align, size, average);
    }
    Size usual = new Size(CHIP_SIDE, CHIP_SIDE);
    if (crop != Crop.FACES && align == Alignment.NONE) {
      usual = average == null ? survey.medianSize(CHIP_SIDE) : Survey.sizeOf(average, CHIP_SIDE);
    }
    return new Cropping(crop, align, usual.within(CHIP_SIDE), average);
  }

  static void check(@Nullable Crop crop, @Nullable Alignment align) {
    if (crop == Crop.NONE && align != null && align != Alignment.NONE) {
      throw new UsageException(
          "crop=none takes the pictures as they are, so it cannot align. Leave out align or crop.");
    }
  }

  /** The same chips, looked for in another way. */
  public Cropping with(Crop other) {
    return new Cropping(
        other,
        other == Crop.NONE ? Alignment.NONE : align,
        size,
        other == Crop.AVERAGE ? averageBox : null,
        other == Crop.ROI && (crop == Crop.NONE || boxesArePictures));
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
    return cropper(
        new FaceTracking(size, align),
        task -> new RegionCropper(size, (frame, place) -> cut(frame, place, task)));
  }

  /** The cropper, with other ways to follow faces and to cut what is marked. */
  Cropper cropper(FaceTracking tracking, Function<Task, Cropper> ofMarks) {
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
          detects() && marks.isEmpty() ? new FaceCropper(tracking) : ofMarks.apply(task);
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

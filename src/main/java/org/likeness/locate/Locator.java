package org.likeness.locate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Point;
import org.likeness.image.Resampler;
import org.likeness.image.Size;
import org.likeness.image.Slicing;
import org.likeness.lighting.Lighting;
import org.likeness.locate.round.RoundFilter;
import org.likeness.locate.scan.BandScan;
import org.likeness.locate.scan.ObjectFilter;
import org.likeness.locate.scan.Peak;
import org.likeness.locate.scan.PictureReading;
import org.likeness.locate.scan.PixelSize;
import org.likeness.locate.scan.Pose;
import org.likeness.locate.scan.ScaledPicture;
import org.likeness.task.PublicApi;
import org.likeness.task.Task;
import org.likeness.task.Text;

/**
 * A correlation filter with all that it needs to find objects. {@link LocatorRecipe} makes one, and
 * {@link FilterFile} opens one. Any thread may call it.
 */
@PublicApi
public final class Locator {
  /** From the straight side, in diameters. */
  private static final double HALF_DISC_CENTROID = 2 / (3 * Math.PI);

  private final ObjectFilter detector;
  private final PictureReading reading;
  private final Size object;
  private final double threshold;

  Locator(ObjectFilter detector, PictureReading reading, Size object, double threshold) {
    this.detector = detector;
    this.reading = reading;
    this.object = object;
    this.threshold = threshold;
  }

  /** The size of the objects, in the pixels of the examples. */
  public Size object() {
    return object;
  }

  /** The least score of a hit, as learned from the examples. */
  public double threshold() {
    return threshold;
  }

  /** The same filter, with a threshold above 0 and at most 1 in place of the learned one. */
  public Locator withThreshold(double least) {
    return new Locator(detector, reading, object, least);
  }

  public Lighting lighting() {
    return reading.lighting();
  }

  /** How the examples were read from their hyperstacks. */
  public Slicing slicing() {
    return reading.slicing();
  }

  /** Whether the filter is the same in every direction, and not a template of one shape. */
  public boolean isRound() {
    return detector instanceof RoundFilter;
  }

  /** The objects in a picture, best first. */
  public List<Hit> locate(Frame picture, Task task) {
    return locate(FrameSource.of("The picture", List.of(picture)), task).get(0).hits();
  }

  /** The objects on each frame of a source. */
  public List<FrameHits> locate(FrameSource source, Task task) {
    return locate(source, SearchOptions.DEFAULT, null, task);
  }

  /**
   * The objects on each frame of a source. A large frame is read a band at a time.
   *
   * @param planes if given, gets the score at every pixel of each frame
   */
  public List<FrameHits> locate(
      FrameSource source, SearchOptions search, @Nullable Consumer<Frame> planes, Task task) {
    List<FrameHits> found = new ArrayList<>();
    try (FrameReader frames = slicing().applyTo(source).open()) {
      Task within = frames.count() > 1 ? task.muted() : task;
      for (int index = 0; index < frames.count(); index++) {
        task.progress("Locating", index, frames.count());
        ScaledPicture picture = reading.of(source.name(), frames, index, within);
        if (index == 0) {
          noteScale(source.name(), picture, task);
        }
        List<Hit> hits = search(source.name(), picture, search, planes, within);
        found.add(new FrameHits(index, picture.original(), picture.calibration(), hits));
      }
    }
    return found;
  }

  ObjectFilter detector() {
    return detector;
  }

  PictureReading reading() {
    return reading;
  }

  /** The hit for a peak that lies in the pixels of a picture like the examples'. */
  Hit hit(Peak peak, ScaledPicture picture) {
    double scale = peak.pose().scale();
    Point size = picture.toOriginal(new Point(scale * object.width(), scale * object.height()));
    return new Hit(
        picture.toOriginal(
            isRound() ? inView(peak.centre(), picture.size(), scale) : peak.centre()),
        peak.score(),
        peak.pose(),
        size.x(),
        size.y());
  }

  /** A round filter peaks on the border where that cuts an object, and people mark what shows. */
  private Point inView(Point peak, Size picture, double scale) {
    double margin =
        Math.min(
            HALF_DISC_CENTROID * scale * object.width(),
            Math.min(picture.width(), picture.height()) / 2.0);
    return new Point(
        Math.max(margin, Math.min(picture.width() - margin, peak.x())),
        Math.max(margin, Math.min(picture.height() - margin, peak.y())));
  }

  private List<Hit> search(
      String name,
      ScaledPicture picture,
      SearchOptions search,
      @Nullable Consumer<Frame> planes,
      Task task) {
    ScaledPicture seen = picture.scaled(detector.reduction(), detector.reduction());
    BandScan response = new BandScan(name, seen, detector, detector.poses(search.sweep()), task);
    double least = Objects.requireNonNullElse(search.threshold(), threshold);
    List<Peak> peaks;
    if (planes == null) {
      peaks = response.peaks(least);
    } else {
      Frame plane = response.newPlane();
      peaks = response.peaks(least, plane.plane(0));
      planes.accept(Resampler.resize(plane, picture.original()));
    }
    if (search.threshold() == null) {
      Map<Pose, Double> needed = new HashMap<>();
      peaks.removeIf(
          peak ->
              peak.score()
                  < needed.computeIfAbsent(peak.pose(), pose -> detector.inPose(threshold, pose)));
    }
    return detector.distinct(peaks, search.spacing(), task).stream()
        .map(peak -> hit(peak.at(picture.fromOriginal(seen.toOriginal(peak.centre()))), picture))
        .toList();
  }

  private void noteScale(String name, ScaledPicture picture, Task task) {
    Optional<PixelSize> own = PixelSize.of(picture.calibration());
    if (!picture.size().equals(picture.original())) {
      task.note(
          Text.format(
              "%s has pixels of %s, so the filter is scaled from its %s.",
              name, own.orElseThrow(), reading.pixel()));
    } else if (reading.pixel() != null && own.isEmpty()) {
      task.note(
          Text.format(
              "%s states no pixel size, and is taken to have the filter's %s.",
              name, reading.pixel()));
    }
  }
}

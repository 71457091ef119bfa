package org.likeness.batch;

import ij.ImagePlus;
import ij.gui.Roi;
import ij.measure.Calibration;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.io.FileSource;
import org.likeness.io.ImageSource;
import org.likeness.io.InputOptions;
import org.likeness.io.format.Decoders;
import org.likeness.io.marks.RoiFiles;
import org.likeness.io.picture.Calibrations;
import org.likeness.io.picture.ImageWriter;
import org.likeness.io.table.SavedRow;
import org.likeness.locate.FrameHits;
import org.likeness.locate.Locator;
import org.likeness.locate.SearchOptions;
import org.likeness.locate.marked.Regions;
import org.likeness.show.Finding;
import org.likeness.show.PlaneStack;
import org.likeness.show.RecognitionOverlay;
import org.likeness.task.Task;

/**
 * Searches each source with a filter.
 *
 * @param counts takes the rows, if counts are wanted
 */
public record LocationJob(
    Request request, Outputs outputs, @Nullable HitCounts counts, boolean listsEmpty, Task task)
    implements Job<Finding.Placed> {
  private static final String NOTHING = "nothing found";

  /** A picture is not opened whole unless the heap has this many bytes for each of its pixels. */
  private static final int BYTES_PER_PIXEL = 12;

  /**
   * What to search for.
   *
   * @param reading with positions, only the hits in those regions are kept
   * @param most the most hits to keep on one slice
   */
  public record Request(Locator locator, SearchOptions search, InputOptions reading, int most) {
    /** The regions of a source that are searched; none for all of it. */
    public List<Mark> regions(FrameSource source) {
      return reading.positions().isBlank() ? List.of() : source.marks();
    }

    /** The hits that are kept on each frame. */
    public List<FrameHits> run(
        FrameSource source, List<Mark> regions, @Nullable Consumer<Frame> planes, Task task) {
      return locator.locate(source, search, planes, task).stream()
          .map(
              found -> {
                List<Mark> here = Regions.on(found.frame(), regions);
                return new FrameHits(
                    found.frame(),
                    found.size(),
                    found.calibration(),
                    found.hits().stream()
                        .filter(hit -> regions.isEmpty() || Regions.hold(here, hit.centre()))
                        .limit(most)
                        .toList());
              })
          .toList();
    }
  }

  /** The files to write for one source. */
  public record Files(Optional<Path> rois, Optional<Path> overlay, Optional<Path> plane) {}

  /**
   * Where the hits go, besides the table and the overlay of an image that is open.
   *
   * @param files by the name of a source
   * @param viewer shows a file, on which its hits are then drawn
   * @param planeViewer shows the scores
   * @param manager takes the outlines
   */
  public record Outputs(
      Function<String, Files> files,
      @Nullable Consumer<ImagePlus> viewer,
      @Nullable Consumer<ImagePlus> planeViewer,
      @Nullable Consumer<List<Roi>> manager) {}

  @Override
  public Layout<Finding.Placed> layout() {
    return new Layout<>("Locating", Row.columns(Finding.COLUMNS, NOTHING), NOTHING, listsEmpty);
  }

  @Override
  public List<Finding.Placed> run(FrameSource source) {
    Files files = outputs.files.apply(source.name());
    if (!(source instanceof FileSource file)) {
      return inImage((ImageSource) source, source, files);
    }
    if (outputs.viewer == null
        && outputs.planeViewer == null
        && files.overlay.isEmpty()
        && files.plane.isEmpty()
        && isLarge(file)) {
      return inBands(file, files);
    }
    ImagePlus image = file.image();
    if (outputs.viewer != null) {
      outputs.viewer.accept(image);
    }
    try {
      return inImage(ImageSource.of(image, request.reading, task), file, files);
    } finally {
      if (outputs.viewer == null) {
        image.flush();
      }
    }
  }

  @Override
  public void count(List<Row<Finding.Placed>> rows) {
    if (counts != null) {
      counts.add(rows, HitCounts.Place::of);
    }
  }

  @Override
  public void recount(List<Row<SavedRow>> rows) {
    if (counts != null) {
      counts.add(rows, HitCounts.Place::of);
    }
  }

  private static boolean isLarge(FileSource file) {
    if (Decoders.format(file.path()).isAlwaysStill()) {
      return false;
    }
    try (FrameReader frames = file.open()) {
      return (long) BYTES_PER_PIXEL * frames.size(0).pixels() > Runtime.getRuntime().maxMemory();
    }
  }

  private List<Finding.Placed> inBands(FileSource file, Files files) {
    List<FrameHits> frames = request.run(file, request.regions(file), null, task);
    List<Finding.Placed> placed = new ArrayList<>();
    for (FrameHits frame : frames) {
      Calibration calibration = Calibrations.toImageJ(frame.calibration());
      Finding.of(frame)
          .forEach(finding -> placed.add(finding.in(calibration, frame.size().height())));
    }
    if (files.rois.isPresent() || outputs.manager != null) {
      handOver(
          file,
          placed.stream()
              .map(
                  one -> {
                    Roi outline = one.finding().outline();
                    outline.setPosition(frames.size() > 1 ? one.finding().frame() + 1 : 0);
                    return outline;
                  })
              .toList(),
          files);
    }
    return placed;
  }

  /** {@code source} shows {@code origin}, or is it. */
  private List<Finding.Placed> inImage(ImageSource source, FrameSource origin, Files files) {
    ImagePlus image = source.image();
    PlaneStack planes = new PlaneStack(image);
    boolean keepsPlanes = files.plane.isPresent() || outputs.planeViewer != null;
    List<Finding> found =
        request
            .run(source, request.regions(origin), keepsPlanes ? planes::add : null, task)
            .stream()
            .flatMap(frame -> Finding.of(frame).stream())
            .toList();
    if (!(origin instanceof FileSource)
        || outputs.viewer != null
        || outputs.manager != null
        || files.rois.isPresent()
        || files.overlay.isPresent()) {
      draw(found, source, origin, files);
    }
    files.plane.ifPresent(file -> ImageWriter.writeTiff(file, planes.image()));
    if (outputs.planeViewer != null) {
      outputs.planeViewer.accept(planes.image());
    }
    return found.stream()
        .map(finding -> finding.in(image.getCalibration(), image.getHeight()))
        .toList();
  }

  private void draw(List<Finding> found, ImageSource source, FrameSource origin, Files files) {
    List<Roi> outlines = new ArrayList<>();
    for (Finding finding : found) {
      Roi outline = finding.outline();
      source.place(outline, finding.frame());
      outlines.add(outline);
    }
    // These copies are the user's to measure, edit or train on, so they do not count as results.
    List<Roi> copies = outlines.stream().map(outline -> (Roi) outline.clone()).toList();
    RecognitionOverlay.replaceResults(source.image(), outlines);
    handOver(origin, copies, files);
    files.overlay.ifPresent(file -> ImageWriter.writeTiff(file, source.image()));
  }

  private void handOver(FrameSource source, List<Roi> outlines, Files files) {
    if (files.rois.isPresent() && source instanceof FileSource file) {
      RoiFiles.write(files.rois.get(), outlines, file.path());
    } else {
      files.rois.ifPresent(zip -> RoiFiles.write(zip, outlines));
    }
    if (outputs.manager != null) {
      outputs.manager.accept(outlines);
    }
  }
}

package org.likeness.command;

import ij.ImagePlus;
import ij.gui.Roi;
import ij.plugin.frame.RoiManager;
import ij.process.ImageProcessor;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.batch.Batch;
import org.likeness.batch.Job;
import org.likeness.batch.Row;
import org.likeness.batch.Totals;
import org.likeness.image.FrameSource;
import org.likeness.io.FileSource;
import org.likeness.io.ImageSource;
import org.likeness.io.marks.RoiFiles;
import org.likeness.io.picture.ImageWriter;
import org.likeness.io.picture.Processors;
import org.likeness.io.table.Columns;
import org.likeness.locate.FilterFile;
import org.likeness.locate.Locator;
import org.likeness.locate.Sweep;
import org.likeness.option.Advanced;
import org.likeness.option.Auto;
import org.likeness.option.Style;
import org.likeness.show.Finding;
import org.likeness.show.PlaneStack;
import org.likeness.show.RecognitionOverlay;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.likeness.task.UsageException;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Searches an image, a file or a folder with a filter from {@link BuildCorrelationFilter}. */
@Plugin(
    type = Command.class,
    name = "locate",
    label = "Locate with Filter...",
    headless = true,
    visible = false,
    description =
        "Finds and counts every instance of an object in a picture, stack, video or folder. With positions, it keeps only the hits inside those regions.")
public final class LocateWithFilter extends BatchCommand<Finding.Placed> implements Previewing {
  private static final String TABLE = "Likeness hits";
  private static final String NOTHING = "nothing found";
  private static final Columns<Row<Finding.Placed>> COLUMNS = Row.columns(Finding.COLUMNS, NOTHING);

  @Parameter(
      label = "Filter",
      description = "The file from Build Correlation Filter.",
      style = Style.READ_FILE,
      persist = false)
  private File filter;

  @Parameter(
      label = "Threshold",
      description = "The least score of a hit. Auto: the one that was learned from the examples.",
      min = "0",
      max = "1",
      persist = false)
  private String threshold = Auto.AUTO;

  @Parameter(
      label = "Rotation",
      description =
          "Also search for objects turned by up to this many degrees either way; 180 is every angle.",
      min = "0",
      max = "180",
      persist = false)
  private double rotation;

  @Parameter(
      label = "Add to ROI Manager",
      description = "Append the hits to the ROI Manager, which needs a display.",
      persist = false)
  private boolean manager;

  @Parameter(
      label = "Show plane",
      description = "Show the correlation plane: the score at every pixel.",
      persist = false)
  private boolean planeview;

  @Advanced
  @Parameter(
      label = "Smallest scale",
      description = "The least size to search for, relative to the examples.",
      min = "0.2",
      max = "5",
      persist = false)
  private double smallest = 1;

  @Advanced
  @Parameter(
      label = "Largest scale",
      description = "The greatest size to search for, relative to the examples.",
      min = "0.2",
      max = "5",
      persist = false)
  private double largest = 1;

  @Advanced
  @Parameter(
      label = "Spacing",
      description = "The least distance between two hits, as a share of the object's size.",
      min = "0",
      max = "10",
      persist = false)
  private double spacing = Locator.SPACING;

  @Advanced
  @Parameter(
      label = "Most hits",
      description = "Keep only this many of the best hits on each slice. Auto: all.",
      min = "1",
      stepSize = "1",
      persist = false)
  private String most = Auto.AUTO;

  @Advanced
  @Parameter(
      label = "Save ROIs as",
      description = "A ROI zip of the hits, or a folder for a folder.",
      style = Style.WRITE_FILE_OR_FOLDER,
      required = false,
      persist = false)
  private @Nullable File rois;

  @Advanced
  @Parameter(
      label = "Save overlay as",
      description = "A TIFF of the input with the hits in its overlay, or a folder for a folder.",
      style = Style.WRITE_FILE_OR_FOLDER,
      required = false,
      persist = false)
  private @Nullable File overlay;

  @Advanced
  @Parameter(
      label = "Save plane as",
      description = "A TIFF of the correlation plane, or a folder for a folder.",
      style = Style.WRITE_FILE_OR_FOLDER,
      required = false,
      persist = false)
  private @Nullable File plane;

  @Override
  protected void execute(Host host) {
    checkOptions(host);
    Search search = search();
    List<? extends FrameSource> all = sources(host, search.reading(), false);
    protect(all.stream().flatMap(source -> outputs(source.name())).toList(), filesOf(all.stream()));
    Job<Finding.Placed> job =
        new Job<>() {
          @Override
          public List<Finding.Placed> run(FrameSource source) {
            return source instanceof FileSource file
                ? locate(search, file, host)
                : locate(search, source.name(), (ImageSource) source, host);
          }

          @Override
          public Layout<Finding.Placed> layout() {
            return new Layout<>("Locating", COLUMNS, NOTHING, isFolder());
          }
        };
    run(job, all, filter, host, batch -> report(batch, host));
  }

  private void report(Batch<Finding.Placed> batch, Host host) {
    if (output == null) {
      host.show(TABLE, batch.columns().table(results()));
    }
    Totals totals = batch.totals();
    host.note(
        Text.format(
            "Found %s in %s.",
            Text.count(totals.results(), "object"), Text.count(totals.sources(), "image")));
  }

  @Override
  public ImagePlus preview(ImagePlus image, Task task) {
    // The dialog previews before a filter has been chosen.
    validate();
    ImageProcessor slice = image.getProcessor().duplicate();
    Search search = search();
    FrameSource source = FrameSource.of(image.getTitle(), List.of(Processors.toFrame(slice)));
    ImagePlus preview = new ImagePlus("Preview", slice);
    List<Finding> found = search.run(source, List.of(), unused -> {}, task);
    RecognitionOverlay.replaceResults(
        preview, found.stream().map(one -> one.outline(search.locator().object())).toList());
    return preview;
  }

  private void checkOptions(Host host) {
    if (manager && !host.hasDisplay()) {
      throw new UsageException("The ROI Manager needs a display. Save a ROI zip with rois.");
    }
    if (planeview && !host.takesImages()) {
      throw new UsageException("planeview needs ImageJ. Save the plane with --plane.");
    }
    if ((manager || planeview) && isFolder()) {
      throw new UsageException(
          "manager and planeview are for one image. For a folder, use rois and plane.");
    }
  }

  private Search search() {
    Sweep sweep = new Sweep(rotation, smallest, largest);
    FilterFile.Saved saved = FilterFile.read(filter.toPath());
    return new Search(
        saved.locator(),
        inputOptions("").orElse(saved.slicing()),
        sweep,
        Auto.number(threshold),
        spacing,
        Objects.requireNonNullElse(Auto.integer(most), Integer.MAX_VALUE));
  }

  private List<Finding.Placed> locate(Search search, FileSource file, Host host) {
    ImagePlus image = file.image();
    if (showsFile(host)) {
      host.show(image);
    }
    try {
      return locate(
          search, file.name(), ImageSource.of(image, search.reading(), host.task()), host);
    } finally {
      if (!showsFile(host)) {
        image.flush();
      }
    }
  }

  private List<Finding.Placed> locate(Search search, String name, ImageSource source, Host host) {
    ImagePlus image = source.image();
    PlaneStack planes = new PlaneStack(image);
    List<Finding> found =
        search.run(
            source,
            positions.isBlank() ? List.of() : source.rois(),
            plane != null || planeview ? planes::add : unused -> {},
            host.task());
    List<Roi> outlines = new ArrayList<>();
    for (Finding finding : found) {
      Roi outline = finding.outline(search.locator().object());
      source.place(outline, finding.frame());
      outlines.add(outline);
    }
    // These copies are the user's to measure, edit or train on, so they do not count as results.
    List<Roi> copies = outlines.stream().map(outline -> (Roi) outline.clone()).toList();
    RecognitionOverlay.replaceResults(image, outlines);
    target(rois, name, ".zip").ifPresent(file -> RoiFiles.write(file, copies));
    target(overlay, name, ".tif").ifPresent(file -> ImageWriter.writeTiff(file, image));
    target(plane, name, "-plane.tif")
        .ifPresent(file -> ImageWriter.writeTiff(file, planes.image()));
    if (manager) {
      RoiManager list = RoiManager.getRoiManager();
      copies.forEach(copy -> list.add((ImagePlus) null, copy, -1));
    }
    if (planeview) {
      host.show(planes.image());
    }
    return found.stream().map(finding -> finding.in(image)).toList();
  }

  private Stream<Path> outputs(String name) {
    return Stream.of(
            Optional.ofNullable(output).map(File::toPath),
            target(rois, name, ".zip"),
            target(overlay, name, ".tif"),
            target(plane, name, "-plane.tif"))
        .flatMap(Optional::stream);
  }

  /** The file that an option names; for a folder of inputs, one file within it. */
  private Optional<Path> target(@Nullable File option, String name, String ending) {
    return Optional.ofNullable(option)
        .map(File::toPath)
        .map(path -> isFolder() ? path.resolve(name + ending) : path);
  }
}

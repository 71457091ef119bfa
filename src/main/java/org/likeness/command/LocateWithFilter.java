package org.likeness.command;

import ij.ImagePlus;
import ij.gui.Roi;
import ij.plugin.frame.RoiManager;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.batch.Batch;
import org.likeness.batch.HitCounts;
import org.likeness.batch.LocationJob;
import org.likeness.batch.LocationJob.Outputs;
import org.likeness.batch.LocationJob.Request;
import org.likeness.batch.Totals;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.io.ImageSource;
import org.likeness.io.table.Columns;
import org.likeness.locate.FilterFile;
import org.likeness.locate.FrameHits;
import org.likeness.locate.Locator;
import org.likeness.locate.SearchOptions;
import org.likeness.locate.scan.Sweep;
import org.likeness.option.Advanced;
import org.likeness.option.Auto;
import org.likeness.option.Style;
import org.likeness.show.Finding;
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
  private static final String COUNTS = "Likeness counts";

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
  private double spacing = SearchOptions.DEFAULT.spacing();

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

  @Advanced
  @Parameter(
      label = "Save counts as",
      description =
          "A CSV to write, of the count and the density on each slice, or in each region of positions.",
      style = Style.WRITE_FILE,
      required = false,
      persist = false)
  private @Nullable File counts;

  @Override
  protected void execute(Host host) {
    checkOptions(host);
    Request request = request();
    List<? extends FrameSource> all = sources(host, request.reading(), false);
    protect(all.stream().flatMap(source -> outputs(source.name())).toList(), filesOf(all.stream()));
    boolean counted = counts != null || (output == null && host.hasDisplay());
    Outputs outputs =
        new Outputs(
            this::files,
            showsFile(host) ? host::show : null,
            planeview ? host::show : null,
            manager ? LocateWithFilter::addToManager : null);
    LocationJob job =
        new LocationJob(
            request,
            outputs,
            counted ? new HitCounts(all, request) : null,
            isFolder(),
            host.task());
    run(job, all, filter, host, batch -> report(batch, job.counts(), host));
  }

  private void report(Batch<Finding.Placed> batch, @Nullable HitCounts counted, Host host) {
    List<HitCounts.Count> rows = counted == null ? List.of() : counted.rows();
    Columns<HitCounts.Count> columns = HitCounts.columns(nameColumns());
    Totals totals = batch.totals();
    if (counts == null && rows.size() > 1) {
      host.show(COUNTS, columns.table(rows));
    } else if (counts != null && !(totals.allFailed() && counts.isFile())) {
      columns.save(counts.toPath(), rows.stream());
    }
    // The table that is shown last is the one in front, and the one that a macro reads.
    if (output == null) {
      host.show(TABLE, batch.columns().table(results()));
    }
    host.note(
        Text.format(
            "Found %s in %s.",
            Text.count(totals.results(), "object"), Text.count(totals.sources(), "image")));
  }

  @Override
  public ImagePlus preview(ImagePlus image, Task task) {
    // The dialog previews before a filter has been chosen.
    validate();
    Request request = request();
    ImageSource source = ImageSource.of(image, request.reading(), task.muted());
    int shown =
        IntStream.range(0, source.traversal().count())
            .filter(
                frame ->
                    source.position(frame).z() == image.getZ()
                        && source.position(frame).t() == image.getT())
            .findFirst()
            .orElse(0);
    Frame frame;
    try (FrameReader frames = source.open()) {
      frame = frames.read(shown);
    }
    ImagePlus preview = new ImagePlus("Preview", image.getProcessor().duplicate());
    FrameHits found =
        request.run(source.holding(List.of(frame)), List.of(), null, task.muted()).get(0);
    RecognitionOverlay.replaceResults(
        preview, Finding.of(found).stream().map(Finding::outline).toList());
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

  private Request request() {
    SearchOptions search =
        new SearchOptions(new Sweep(rotation, smallest, largest), Auto.number(threshold), spacing);
    Locator locator = FilterFile.read(filter.toPath());
    return new Request(
        locator,
        search,
        inputOptions("").orElse(locator.slicing()),
        Objects.requireNonNullElse(Auto.integer(most), Integer.MAX_VALUE));
  }

  private static void addToManager(List<Roi> outlines) {
    RoiManager list = RoiManager.getRoiManager();
    outlines.forEach(outline -> list.add((ImagePlus) null, outline, -1));
  }

  private LocationJob.Files files(String name) {
    return new LocationJob.Files(
        target(rois, name, ".zip"),
        target(overlay, name, ".tif"),
        target(plane, name, "-plane.tif"));
  }

  private Stream<Path> outputs(String name) {
    LocationJob.Files files = files(name);
    return Stream.concat(
        Stream.of(output, counts).filter(Objects::nonNull).map(File::toPath),
        Stream.of(files.rois(), files.overlay(), files.plane()).flatMap(Optional::stream));
  }

  /** The file that an option names; for a folder of inputs, one file within it. */
  private Optional<Path> target(@Nullable File option, String name, String ending) {
    return Optional.ofNullable(option)
        .map(File::toPath)
        .map(path -> isFolder() ? path.resolve(name + ending) : path);
  }
}

package org.likeness.command;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.batch.Answer;
import org.likeness.batch.Batch;
import org.likeness.batch.ClassCounts;
import org.likeness.batch.Drawings;
import org.likeness.batch.MeasurementColumns;
import org.likeness.batch.RecognitionJob;
import org.likeness.batch.RecognitionJob.Group;
import org.likeness.batch.RecognitionJob.Request;
import org.likeness.descriptor.Descriptor;
import org.likeness.image.FrameSource;
import org.likeness.io.InputOptions;
import org.likeness.io.table.Columns;
import org.likeness.option.Advanced;
import org.likeness.option.Auto;
import org.likeness.option.OneOf;
import org.likeness.option.Style;
import org.likeness.recognizer.Crop;
import org.likeness.recognizer.Query;
import org.likeness.recognizer.Recognizer;
import org.likeness.show.ClassMap;
import org.likeness.show.Classes;
import org.likeness.task.Keys;
import org.likeness.task.UsageException;
import org.scijava.ItemIO;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Applies a model to an image, a file or a folder. */
@Plugin(
    type = Command.class,
    name = "recognize",
    label = "Recognize Stack...",
    headless = true,
    visible = false,
    description =
        "Says who or what each face or object in a picture, stack, video or folder is, or that it is unknown.")
public final class RecognizeStack extends BatchCommand<Answer> {
  static final String TABLE = "Likeness results";
  private static final String COUNTS = "Likeness counts";

  /** What gets a row. */
  enum Rows {
    TRACK,
    FRAME
  }

  @Parameter(
      label = "Model",
      description = "The model file from Train Recognizer.",
      style = Style.READ_FILE,
      persist = false)
  private File model;

  @OneOf(Group.class)
  @Parameter(
      label = "One probe per",
      description =
          "What is judged as one sequence: each file, each folder of stills, or each slice on its own. State: each frame of a track, steadied by its neighbours.",
      persist = false)
  private String group = Keys.of(Group.FILE);

  @Advanced
  @Parameter(
      label = "Live faces only",
      description = "Answer spoof for a photo or a screen held to the camera.",
      persist = false)
  private boolean live;

  @Advanced
  @Parameter(
      label = "Claim",
      description = "The one label to verify. Blank: identify among all.",
      required = false,
      persist = false)
  private String claim = "";

  @Advanced
  @Parameter(
      label = "Threshold",
      description = "The least score to accept. Auto: the model's.",
      min = "-1000000",
      max = "1000000",
      persist = false)
  private String threshold = Auto.AUTO;

  @Advanced
  @OneOf(Crop.class)
  @Parameter(
      label = "Crop",
      description =
          "What to cut out. Auto: as in training; for objects, a selection or masks beside the pictures too.",
      persist = false)
  private String crop = Auto.AUTO;

  @Advanced
  @OneOf(Rows.class)
  @Parameter(
      label = "One row per",
      description = "A row for each track, or for each frame of it with the track's answer.",
      persist = false)
  private String rows = Keys.of(Rows.TRACK);

  @Advanced
  @Parameter(
      label = "Save pictures in",
      description = "A folder that gets a PNG of each probe, with the answers drawn in.",
      style = Style.WRITE_FOLDER,
      required = false,
      persist = false)
  private @Nullable File pictures;

  @Advanced
  @Parameter(
      label = "Save counts as",
      description =
          "A CSV to write, of how many of each class each source has, or each slice where slices are judged.",
      style = Style.WRITE_FILE,
      required = false,
      persist = false)
  private @Nullable File counts;

  @Advanced
  @Parameter(
      label = "Save class map as",
      description =
          "A TIFF in which each marked object has its class's number, or a folder for a folder.",
      style = Style.WRITE_FILE_OR_FOLDER,
      required = false,
      persist = false)
  private @Nullable File map;

  @Advanced
  @Parameter(
      label = "Own network",
      description =
          "For a model that was trained with your own network: where that ONNX file is now. Blank: beside the model, or where it was.",
      style = Style.READ_FILE,
      required = false,
      persist = false)
  private @Nullable File network;

  @Advanced
  @Parameter(
      label = "Add measurements",
      description = "Add each object's size, shape and intensities in every channel as columns.",
      persist = false)
  private boolean measurements;

  @Parameter(type = ItemIO.OUTPUT, persist = false)
  private List<ClassCounts.Count> classCounts = List.of();

  /** How many of each class each source of the last run has. */
  public List<ClassCounts.Count> classCounts() {
    return classCounts;
  }

  @Override
  protected void execute(Host host) {
    Stream.of(pictures, map).filter(Objects::nonNull).forEach(this::refuseInInput);
    Recognizer recognizer = LastModel.load(model.toPath(), network);
    InputOptions options = inputOptions("").orElse(recognizer.pipeline().slicing());
    Group grouping = Keys.parse(Group.class, "group", group);
    List<? extends FrameSource> all = sources(host, options, grouping == Group.FOLDER);
    Crop chosen = cropFor(crop, recognizer, all, host);
    Query query = new Query(claim.isBlank() ? null : claim, Auto.number(threshold), chosen, live);
    recognizer.check(query);
    boolean marked = recognizer.classifiesMarks(query);
    if (map != null && !marked) {
      throw new UsageException(
          "map is for marked objects. Use a model of objects, and give positions.");
    }
    Map<String, Path> maps = maps(all);
    Stream<Path> tables = Stream.of(output, counts).filter(Objects::nonNull).map(File::toPath);
    List<Path> written = Stream.concat(tables, maps.values().stream()).toList();
    protect(written, filesOf(all.stream()));
    for (Descriptor descriptor : recognizer.pipeline().descriptors()) {
      protect(written, descriptor.files());
    }
    boolean everyFrame = Keys.parse(Rows.class, "rows", rows) == Rows.FRAME;
    RecognitionJob job =
        new RecognitionJob(
            recognizer,
            new Request(
                query,
                grouping,
                everyFrame,
                isFolder(),
                measurements ? MeasurementColumns.of(all) : null),
            new Drawings(
                pictures == null ? null : pictures.toPath(),
                maps,
                showsFile(host) ? host::show : null),
            host.task());
    if (map != null) {
      host.note("In the map: " + new ClassMap(new Classes(recognizer.labels())).legend() + ".");
    }
    run(job, all, model, host, batch -> report(job, batch, marked, host));
  }

  private void report(RecognitionJob job, Batch<Answer> batch, boolean marked, Host host) {
    classCounts = job.counts().rows();
    Columns<ClassCounts.Count> columns = job.counts().columns(nameColumns());
    if (output == null) {
      // The table that is shown last is the one in front, and the one that a macro reads.
      if (marked && !classCounts.isEmpty() && counts == null && host.hasDisplay()) {
        host.show(COUNTS, columns.table(classCounts));
      }
      host.show(TABLE, batch.columns().table(results()));
    }
    if (batch.totals().sources() > 0) {
      job.summary(batch.totals()).forEach(host::note);
    }
    if (counts != null && !(batch.totals().allFailed() && counts.isFile())) {
      columns.save(counts.toPath(), classCounts.stream());
    }
  }

  private Map<String, Path> maps(List<? extends FrameSource> sources) {
    if (map == null) {
      return Map.of();
    }
    if (isFolder() || sources.size() > 1) {
      return TiffJob.targets(sources, map.toPath());
    }
    TiffJob.requireTiffName(map);
    return Map.of(sources.get(0).name(), map.toPath());
  }

  private void refuseInInput(File folder) {
    if (input != null && isFolder() && whole(folder).startsWith(whole(input))) {
      throw new UsageException(
          folder
              + " is inside the input, where its pictures would be taken for probes. Choose another folder.");
    }
  }

  private static Path whole(File file) {
    return file.toPath().toAbsolutePath().normalize();
  }
}

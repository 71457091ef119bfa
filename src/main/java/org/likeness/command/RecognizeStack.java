package org.likeness.command;

import ij.ImagePlus;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.image.FrameSource;
import org.likeness.io.ImageSource;
import org.likeness.io.Images;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.io.picture.ImageWriter;
import org.likeness.io.table.CsvWriter;
import org.likeness.option.Advanced;
import org.likeness.option.Auto;
import org.likeness.option.OneOf;
import org.likeness.option.Style;
import org.likeness.recognizer.Crop;
import org.likeness.recognizer.Query;
import org.likeness.recognizer.Recognition;
import org.likeness.recognizer.Recognizer;
import org.likeness.recognizer.SliceBySlice;
import org.likeness.show.ClassCounts;
import org.likeness.show.ObjectRows;
import org.likeness.show.OverlayPicture;
import org.likeness.show.RecognitionOverlay;
import org.likeness.show.RecognitionRows;
import org.likeness.show.Tables;
import org.likeness.task.Keys;
import org.likeness.task.UsageException;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Applies a model to an image, a file or a folder. */
@Plugin(
    type = Command.class,
    name = "recognize",
    label = "Recognize Stack...",
    headless = true,
    description =
        "Says who or what each face or object in a picture, stack, video or folder is, or that it is unknown.")
public final class RecognizeStack extends ReadingCommand {
  static final String TABLE = "Likeness results";
  private static final String COUNTS = "Likeness counts";

  /** What makes one probe. */
  enum Group {
    FILE,
    FOLDER,
    SLICE
  }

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

  @Parameter(
      label = "Input",
      description = "A file, or a folder to search. Blank: the current image.",
      style = Style.READ_FILE_OR_FOLDER,
      required = false,
      persist = false)
  private @Nullable File input;

  @Parameter(
      label = "Save table as",
      description = "The CSV to write. Blank: show the table.",
      style = Style.WRITE_FILE,
      required = false,
      persist = false)
  private @Nullable File output;

  @OneOf(Group.class)
  @Parameter(
      label = "One probe per",
      description =
          "What is judged as one sequence: each file, each folder of stills, or each slice on its own.",
      persist = false)
  private String group = Keys.of(Group.FILE);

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
      description = "What to cut out. Auto: as in training.",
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
      description = "A CSV to write, of how many of each class each source has.",
      style = Style.WRITE_FILE,
      required = false,
      persist = false)
  private @Nullable File counts;

  @Advanced
  @Parameter(
      label = "Part",
      description = "A fixed share of the files, such as 3/10, for a cluster's job array.",
      persist = false)
  private String part = "1/1";

  @Advanced
  @Parameter(
      label = "Resume",
      description = "Keep the rows that output already has, and do only the other files.",
      persist = false)
  private boolean resume;

  @Override
  protected void execute(Host host) {
    Part share = Part.parse(part);
    if (resume && output == null) {
      throw new UsageException("resume continues a table. Give it with output.");
    }
    Recognizer recognizer = LastModel.load(model.toPath());
    List<? extends FrameSource> all =
        sources(host, inputOptions("").orElse(recognizer.pipeline().slicing()));
    Overwrites.refuse(
        Stream.of(output, counts).filter(Objects::nonNull).map(File::toPath).toList(),
        filesOf(all.stream()));
    Query query = new Query(claim.isBlank() ? null : claim, Auto.number(threshold), cropOf(crop));
    recognizer.check(query);
    boolean marked = ObjectJob.applies(recognizer, query);
    List<String> header = marked ? ObjectRows.HEADER : RecognitionRows.HEADER;
    ClassCounts classes = new ClassCounts(recognizer.labels());
    RecognitionBatch batch =
        new RecognitionBatch(header, classes, source -> rows(recognizer, source, query, host));
    if (output == null) {
      List<List<Object>> table = new ArrayList<>();
      batch.run(share.of(all), host.task(), table::addAll);
      // The table that is shown last is the one in front, and the one that a macro reads.
      if (marked && counts == null && host.hasDisplay() && !classes.rows().isEmpty()) {
        host.show(COUNTS, Tables.of(ClassCounts.HEADER, classes.rows()));
      }
      host.show(TABLE, Tables.of(header, table));
    } else {
      Path file = output.toPath();
      try (CsvWriter table =
          resume ? CsvWriter.append(file, header) : CsvWriter.create(file, header)) {
        batch.run(
            resume ? batch.remaining(all, share, file) : share.of(all), host.task(), table::add);
      }
    }
    batch.report(host);
    reportCounts(classes, marked, host);
  }

  private void reportCounts(ClassCounts classes, boolean marked, Host host) {
    if (marked && !classes.rows().isEmpty()) {
      host.note(classes.summary());
    }
    if (counts != null) {
      CsvWriter.write(counts.toPath(), ClassCounts.HEADER, classes.rows());
    }
  }

  private List<? extends FrameSource> sources(Host host, InputOptions options) {
    if (input == null) {
      return List.of(currentSource(host, options));
    }
    if (pictures != null
        && input.isDirectory()
        && pictures
            .toPath()
            .toAbsolutePath()
            .normalize()
            .startsWith(input.toPath().toAbsolutePath().normalize())) {
      throw new UsageException(
          pictures
              + " is inside the input, where its pictures would be taken for probes. Choose another folder.");
    }
    return Inputs.probes(input.toPath(), grouping() == Group.FOLDER, options, host.task());
  }

  private List<List<Object>> rows(
      Recognizer recognizer, FrameSource source, Query query, Host host) {
    Function<FrameSource, List<Recognition>> recognize =
        frames ->
            grouping() == Group.SLICE
                ? SliceBySlice.recognize(recognizer, frames, query, host.task())
                : recognizer.recognize(frames, query, host.task());
    boolean everyFrame = Keys.parse(Rows.class, "rows", rows) == Rows.FRAME;
    boolean show = output == null && host.hasDisplay() && input != null && input.isFile();
    Path picture = pictureOf(source);
    if (ObjectJob.applies(recognizer, query)) {
      return new ObjectJob(host, recognizer, recognize).rows(source, everyFrame, show, picture);
    }
    List<Recognition> found = recognize.apply(source);
    if (source instanceof ImageSource image) {
      RecognitionOverlay.draw(image, found);
    } else if (show) {
      ImagePlus opened = Images.open(source);
      RecognitionOverlay.draw(ImageSource.of(opened, InputOptions.DEFAULTS, host.task()), found);
      host.show(opened);
    }
    if (picture != null) {
      ImageWriter.writePng(picture, OverlayPicture.of(source, found));
    }
    return RecognitionRows.of(source.name(), found, everyFrame);
  }

  private @Nullable Path pictureOf(FrameSource source) {
    String name =
        source instanceof ImageSource ? source.name().replaceAll("[/\\\\:]", "_") : source.name();
    return pictures == null
        ? null
        : pictures.toPath().resolve((name.equals(".") ? "folder" : name) + ".png");
  }

  private Group grouping() {
    return Keys.parse(Group.class, "group", group);
  }
}

package org.likeness.command;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Axis;
import org.likeness.image.Channels;
import org.likeness.image.FrameSource;
import org.likeness.image.Slicing;
import org.likeness.io.FileSource;
import org.likeness.io.ImageSource;
import org.likeness.io.InputOptions;
import org.likeness.io.marks.OpenRois;
import org.likeness.option.Advanced;
import org.likeness.option.Auto;
import org.likeness.option.OneOf;
import org.likeness.option.Style;
import org.likeness.recognizer.Crop;
import org.likeness.recognizer.Query;
import org.likeness.recognizer.Recognizer;
import org.scijava.plugin.Parameter;

/** A command that reads sequences, with the options that say how. */
public abstract class ReadingCommand extends LikenessCommand {
  @Advanced
  @Parameter(
      label = "Positions",
      description =
          "Where the faces or objects are: selection, overlay, manager, the path of a ROI zip, CSV, XML or label image, or of a folder with one for each picture, or the title of an open label image.",
      style = Style.READ_FILE_OR_FOLDER,
      required = false,
      persist = false)
  String positions = "";

  @Advanced
  @Parameter(
      label = "Exclude",
      description =
          "Files and folders to leave out, as globs between commas, such as *Ambient*,*.bad.",
      required = false,
      persist = false)
  private String exclude = "";

  @Advanced
  @OneOf(Axis.class)
  @Parameter(
      label = "Axis",
      description =
          "The axis of a hyperstack along which a sequence runs. Auto: as in training, else T, else Z.",
      persist = false)
  private String axis = Auto.AUTO;

  @Advanced
  @Parameter(
      label = "Channel",
      description =
          "The channels to read: all, one number, or a list such as 1,3. Auto: as in training, else all.",
      persist = false)
  private String channel = Auto.AUTO;

  @Advanced
  @Parameter(
      label = "Series",
      description =
          "The series to read of a file that has several, such as stage positions. Auto: each one.",
      min = "1",
      stepSize = "1",
      persist = false)
  private String series = Auto.AUTO;

  /** How to read the input; {@code pattern} finds labels in file names, and may be empty. */
  final InputOptions inputOptions(String pattern) {
    return new InputOptions(
        pattern,
        exclude,
        positions,
        new Slicing(
            Auto.key(Axis.class, "axis", axis),
            Auto.isAuto(channel) ? Channels.ALL : Channels.parse(channel)),
        Objects.requireNonNullElse(Auto.integer(series), InputOptions.EACH_SERIES));
  }

  /** The value of a command's {@code crop}; giving positions asks for them to be used. */
  final @Nullable Crop cropOf(String text) {
    return Auto.isAuto(text) && !positions.isBlank()
        ? Crop.ROI
        : Auto.key(Crop.class, "crop", text);
  }

  /**
   * As {@link #cropOf}; but a model of whole pictures classifies the marks that the user plainly
   * made for this input: a selection, or files beside at least half of its pictures.
   */
  final @Nullable Crop cropFor(
      String text, Recognizer model, List<? extends FrameSource> sources, Host host) {
    Crop chosen = cropOf(text);
    if (chosen != null
        || model.pipeline().cropping().crop() != Crop.NONE
        || !model.classifiesMarks(new Query(null, null, Crop.ROI))) {
      return chosen;
    }
    if (sources.get(0) instanceof ImageSource image) {
      return cropOfOpen(image, host);
    }
    long marked =
        sources.stream()
            .filter(source -> source instanceof FileSource file && !file.markFiles().isEmpty())
            .count();
    if (2 * marked >= sources.size()) {
      host.note(
          "Classifying the objects that are marked beside each picture. For whole pictures, use crop=none.");
      return Crop.ROI;
    }
    if (marked > 0) {
      host.note(
          "Judging whole pictures, though some have marks beside them. To use those, give crop=roi.");
    }
    return null;
  }

  private static @Nullable Crop cropOfOpen(ImageSource image, Host host) {
    if (OpenRois.hasSelectedObject(image.image())) {
      host.note(
          "Classifying what is selected. For the whole image, select nothing or use crop=none.");
      return Crop.ROI;
    }
    if (!OpenRois.of(image.image(), "").isEmpty()) {
      host.note("Judging the whole image, as in training. To classify its ROIs, use crop=roi.");
    }
    return null;
  }

  /** The current image, read as the options say. */
  static ImageSource currentSource(Host host, InputOptions options) {
    return ImageSource.of(host.currentImage(), options, host.task());
  }

  /** The files that these sources read, which no output may replace. */
  static List<Path> filesOf(Stream<? extends FrameSource> sources) {
    return sources
        .flatMap(
            source ->
                source instanceof FileSource file
                    ? Stream.concat(file.files().stream(), file.markFiles().stream())
                    : Stream.empty())
        .toList();
  }
}

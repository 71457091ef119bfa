package org.likeness.command;

import ij.ImagePlus;
import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.likeness.face.detect.Alignment;
import org.likeness.image.Box;
import org.likeness.image.Chip;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Resampler;
import org.likeness.image.Size;
import org.likeness.image.StackPosition;
import org.likeness.image.Track;
import org.likeness.io.ImageSource;
import org.likeness.io.InputOptions;
import org.likeness.option.Advanced;
import org.likeness.option.Auto;
import org.likeness.option.OneOf;
import org.likeness.option.Style;
import org.likeness.recognizer.Crop;
import org.likeness.recognizer.Cropping;
import org.likeness.show.ChipStack;
import org.likeness.show.ContactSheet;
import org.likeness.task.Limits;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.scijava.ItemIO;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** The first step of the pipeline on its own. */
@Plugin(
    type = Command.class,
    name = "crop",
    label = "Crop and Align...",
    headless = true,
    visible = false,
    description =
        "Cuts out faces or marked places, upright and at one size. A file gives one TIFF stack, track after track, and a folder gives a folder of them.")
public final class CropAndAlign extends ReadingCommand implements Previewing {
  private static final Size FACE_SIZE = new Size(150, 150);
  private static final int PREVIEWED = 24;
  private static final int PREVIEW_SIDE = 256;

  @Parameter(
      label = "Input",
      description = "A picture, stack, video or folder. Blank: the current image.",
      style = Style.READ_FILE_OR_FOLDER,
      required = false,
      persist = false)
  private @Nullable File input;

  @Parameter(
      label = "Output",
      description = "The TIFF to write, or a folder for a folder. Blank: show the result.",
      style = Style.WRITE_FILE_OR_FOLDER,
      required = false,
      persist = false)
  private @Nullable File output;

  @OneOf(Crop.class)
  @Parameter(
      label = "Crop",
      description =
          "What to cut out: detected faces, marked places, the average of those boxes, or the whole picture. Auto: roi if positions is given, else faces.",
      persist = false)
  private String crop = Auto.AUTO;

  @OneOf(Alignment.class)
  @Parameter(
      label = "Align",
      description =
          "How a face is turned upright and frontal. Auto: eyes, unless crop is roi, average or none.",
      persist = false)
  private String align = Auto.AUTO;

  @Parameter(
      label = "Size",
      description =
          "The size of each cut-out, such as 64 or 48x56. Auto: 150 for faces, else the usual size of the boxes, up to 64.",
      persist = false)
  private String size = Auto.AUTO;

  @Advanced
  @Parameter(
      label = "Frames",
      description = "The most frames kept of a track, evenly spaced. Auto: all.",
      min = "1",
      stepSize = "1",
      persist = false)
  private String frames = Auto.AUTO;

  @Parameter(type = ItemIO.OUTPUT, persist = false)
  private @Nullable ImagePlus result;

  /** The image that the last run showed; null if it went to {@code output}. */
  public @Nullable ImagePlus result() {
    return result;
  }

  @Override
  protected void execute(Host host) {

    int most = Objects.requireNonNullElse(Auto.integer(frames), Limits.FRAMES);
    InputOptions options = inputOptions("");
    result =
        new TiffJob(host, options, () -> currentSource(host, options))
            .run(
                input,
                output,
                sources -> {
                  Cropping cropping = cropping(sources, host.task());
                  return source -> stack(source, cropping, most, host.task());
                });
  }

  @Override
  public ImagePlus preview(ImagePlus image, Task task) {
    ImageSource whole = ImageSource.of(image, inputOptions(""), task);
    FrameSource slice = currentSlice(whole);
    Crop chosen = cropOf(crop);
    FrameSource surveyed = chosen == Crop.AVERAGE ? whole : slice;
    Cropping cropping = cropping(List.of(surveyed), task);
    List<ContactSheet.Tile> tiles = new ArrayList<>();
    cropping.cropper().crop(slice, 1, task, track -> tiles.add(tile(track, tiles.size() + 1)));
    String heading =
        tiles.isEmpty()
            ? "No face on this slice"
            : Text.count(tiles.size(), "cut-out") + " of " + cropping.size();
    return new ImagePlus(
        "Preview", ContactSheet.of(heading, tiles.stream().limit(PREVIEWED).toList()));
  }

  private Cropping cropping(List<FrameSource> sources, Task task) {
    Crop chosen = Objects.requireNonNullElse(cropOf(crop), Crop.FACES);
    Size usual = chosen == Crop.FACES ? FACE_SIZE : null;
    return Cropping.resolve(
        chosen,
        Auto.key(Alignment.class, "align", align),
        Auto.isAuto(size) ? usual : Size.parse(size),
        sources,
        task);
  }

  private static Optional<ImagePlus> stack(
      FrameSource source, Cropping cropping, int most, Task task) {
    Size size = cropping.size();
    ChipStack stack = ChipStack.sizedFor(source, size, most);
    cropping.cropper().crop(source, most, task, stack::add);
    return stack.image();
  }

  private static FrameSource currentSlice(ImageSource source) {
    try (FrameReader reader = source.open()) {
      int index =
          IntStream.range(0, reader.count())
              .boxed()
              .min(Comparator.comparingInt(i -> distance(source.position(i), source.image())))
              .orElseThrow();
      List<Mark> marks =
          source.marks().stream()
              .filter(mark -> mark.frame() == index || mark.frame() == Mark.EVERY_FRAME)
              .map(mark -> mark.onFrame(0))
              .toList();
      return FrameSource.of(source.name(), List.of(reader.read(index))).withMarks(marks);
    }
  }

  private static int distance(StackPosition plane, ImagePlus shown) {
    return Math.abs(plane.c() - shown.getC())
        + Math.abs(plane.z() - shown.getZ())
        + Math.abs(plane.t() - shown.getT());
  }

  private static ContactSheet.Tile tile(Track track, int number) {
    Chip chip = track.chips().get(0);
    Frame picture = Resampler.resize(chip.picture(), chip.picture().size().within(PREVIEW_SIDE));
    Box box = chip.place().box();
    String place = Text.format("at %.0f, %.0f", box.x(), box.y());
    return new ContactSheet.Tile(picture, "track " + number, place, false);
  }
}

package org.likeness.command;

import ij.ImagePlus;
import java.io.File;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.likeness.image.FrameSource;
import org.likeness.image.Slicing;
import org.likeness.io.FileSource;
import org.likeness.io.ImageSource;
import org.likeness.io.InputOptions;
import org.likeness.lighting.Lighting;
import org.likeness.option.Advanced;
import org.likeness.option.Auto;
import org.likeness.option.OneOf;
import org.likeness.option.Style;
import org.likeness.show.NormalizedImage;
import org.likeness.task.Task;
import org.scijava.ItemIO;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** The lighting step of the pipeline on its own. */
@Plugin(
    type = Command.class,
    name = "normalize",
    label = "Normalize Lighting...",
    headless = true,
    visible = false,
    description =
        "Takes uneven lighting and shadows out of each slice, into a new 32-bit image. A file gives one TIFF, and a folder gives a folder of them.")
public final class NormalizeLighting extends LikenessCommand implements Previewing {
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

  @OneOf(Lighting.class)
  @Parameter(
      label = "Lighting",
      description =
          "Retinex by adaptive smoothing, remapped to a normal histogram or plain; multi-scale Retinex, which keeps larger features; or Tan-Triggs. Auto: retinex.",
      persist = false)
  private String lighting = Auto.AUTO;

  @Advanced
  @Parameter(
      label = "Exclude",
      description =
          "Files and folders to leave out, as globs between commas, such as *Ambient*,*.bad.",
      required = false,
      persist = false)
  private String exclude = "";

  @Advanced
  @Parameter(
      label = "Series",
      description =
          "The series to read of a file that has several, such as stage positions. Auto: each one.",
      min = "1",
      stepSize = "1",
      persist = false)
  private String series = Auto.AUTO;

  @Parameter(type = ItemIO.OUTPUT, persist = false)
  private @Nullable ImagePlus result;

  /** The image that the last run showed; null if it went to {@code output}. */
  public @Nullable ImagePlus result() {
    return result;
  }

  @Override
  protected void execute(Host host) {
    InputOptions options =
        new InputOptions(
            "",
            exclude,
            "",
            Slicing.AUTO,
            Objects.requireNonNullElse(Auto.integer(series), InputOptions.EACH_SERIES));
    // Every plane is taken, so there is no choice of axis or channel to report.
    result =
        new TiffJob(
                host,
                options,
                () -> ImageSource.of(host.currentImage(), options, host.task().muted()))
            .run(input, output, sources -> source -> Optional.of(normalized(source, host.task())));
  }

  @Override
  public ImagePlus preview(ImagePlus image, Task task) {
    return new ImagePlus(
        "Preview", new NormalizedImage(image, method()).plane(image.getCurrentSlice(), task));
  }

  private ImagePlus normalized(FrameSource source, Task task) {
    ImagePlus image =
        source instanceof FileSource file ? file.image() : ((ImageSource) source).image();
    NormalizedImage planes = new NormalizedImage(image, method());
    return output == null ? planes.shown(task) : planes.streamed(task);
  }

  private Lighting method() {
    return Objects.requireNonNullElse(
        Auto.key(Lighting.class, "lighting", lighting), Lighting.RETINEX);
  }
}

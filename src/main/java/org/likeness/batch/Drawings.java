package org.likeness.batch;

import ij.ImagePlus;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.likeness.image.FrameSource;
import org.likeness.io.ImageSource;
import org.likeness.io.Images;
import org.likeness.io.InputOptions;
import org.likeness.io.picture.ImageWriter;
import org.likeness.recognizer.Recognition;
import org.likeness.show.ClassMap;
import org.likeness.show.Classes;
import org.likeness.show.ClassifiedObject;
import org.likeness.show.ObjectOverlay;
import org.likeness.show.OverlayPicture;
import org.likeness.show.RecognitionOverlay;
import org.likeness.task.Task;

/**
 * Where the answers for a source are drawn, besides on an image that is open.
 *
 * @param pictures the folder that gets a PNG of each source
 * @param maps the label image of the classes to write, by the name of its source
 * @param viewer shows a file, with the answers drawn on it
 */
public record Drawings(
    @Nullable Path pictures, Map<String, Path> maps, @Nullable Consumer<ImagePlus> viewer) {
  /** Nowhere else. */
  public static final Drawings NONE = new Drawings(null, Map.of(), null);

  void draw(FrameSource source, List<Recognition> found) {
    if (source instanceof ImageSource image) {
      RecognitionOverlay.draw(image, found);
    } else if (viewer != null) {
      ImagePlus opened = Images.open(source);
      RecognitionOverlay.draw(ImageSource.of(opened, InputOptions.DEFAULTS, Task.silent()), found);
      viewer.accept(opened);
    }
    savePicture(source, () -> OverlayPicture.of(source, found));
  }

  /** {@code image} shows the source, or is it. */
  void draw(
      FrameSource source, ImageSource image, List<ClassifiedObject> objects, Classes classes) {
    ObjectOverlay overlay = new ObjectOverlay(classes);
    if (isSeen(source)) {
      overlay.draw(image.image(), objects);
    }
    if (viewer != null) {
      viewer.accept(image.image());
    }
    savePicture(
        source,
        () -> objects.isEmpty() ? OverlayPicture.of(image, List.of()) : overlay.picture(objects));
    Path map = maps.get(source.name());
    if (map != null) {
      ImageWriter.writeTiff(map, new ClassMap(classes).of(image, objects));
    }
  }

  /** Whether the image of a source outlives the job. */
  boolean isSeen(FrameSource source) {
    return viewer != null || source instanceof ImageSource;
  }

  private void savePicture(FrameSource source, Supplier<BufferedImage> picture) {
    if (pictures != null) {
      String name =
          source instanceof ImageSource ? source.name().replaceAll("[/\\\\:]", "_") : source.name();
      ImageWriter.writePng(
          pictures.resolve((name.equals(".") ? "folder" : name) + ".png"), picture.get());
    }
  }
}

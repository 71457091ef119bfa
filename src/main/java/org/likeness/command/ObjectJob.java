package org.likeness.command;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.likeness.image.FrameSource;
import org.likeness.io.FileSource;
import org.likeness.io.ImageSource;
import org.likeness.io.marks.MarkedObjects;
import org.likeness.io.picture.ImageWriter;
import org.likeness.recognizer.Content;
import org.likeness.recognizer.Crop;
import org.likeness.recognizer.Pipeline;
import org.likeness.recognizer.Query;
import org.likeness.recognizer.Recognition;
import org.likeness.recognizer.Recognizer;
import org.likeness.show.ClassifiedObject;
import org.likeness.show.ObjectOverlay;
import org.likeness.show.ObjectRows;

/** Recognize Stack where objects are marked: their own outlines, calibrated rows and counts. */
final class ObjectJob {
  private final Host host;
  private final ObjectOverlay overlay;
  private final Function<FrameSource, List<Recognition>> recognize;

  ObjectJob(Host host, Recognizer recognizer, Function<FrameSource, List<Recognition>> recognize) {
    this.host = host;
    this.overlay = new ObjectOverlay(recognizer.labels());
    this.recognize = recognize;
  }

  /** Whether this query asks about marked objects. */
  static boolean applies(Recognizer recognizer, Query query) {
    Pipeline pipeline = recognizer.pipeline();
    return pipeline.content() == Content.OBJECTS
        && Objects.requireNonNullElse(query.crop(), pipeline.cropping().crop()) == Crop.ROI;
  }

  /**
   * The rows of a file or of an open image, on which it also draws.
   *
   * @param show whether to open a file in a window, with the answers drawn on it
   * @param picture the PNG to write, if any
   */
  List<List<Object>> rows(
      FrameSource source, boolean everyFrame, boolean show, @Nullable Path picture) {
    ImageSource image =
        source instanceof FileSource file ? file.openAsImage() : (ImageSource) source;
    boolean kept = show || source instanceof ImageSource;
    try {
      List<ClassifiedObject> objects = ClassifiedObject.all(MarkedObjects.of(image), recognize);
      if (kept) {
        overlay.draw(image.image(), objects);
      }
      if (show) {
        host.show(image.image());
      }
      if (picture != null) {
        ImageWriter.writePng(picture, overlay.picture(objects));
      }
      return ObjectRows.of(source.name(), objects, everyFrame);
    } finally {
      if (!kept) {
        image.image().flush();
      }
    }
  }
}

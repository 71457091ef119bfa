package org.likeness.batch;

import ij.ImagePlus;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.likeness.image.FrameSource;
import org.likeness.io.FileSource;
import org.likeness.io.ImageSource;
import org.likeness.io.Images;
import org.likeness.io.InputOptions;
import org.likeness.io.marks.MarkedObjects;
import org.likeness.io.picture.ImageWriter;
import org.likeness.io.table.Columns;
import org.likeness.io.table.CsvRow;
import org.likeness.recognizer.Recognition;
import org.likeness.show.ClassifiedObject;
import org.likeness.show.ObjectOverlay;
import org.likeness.show.OverlayPicture;
import org.likeness.show.RecognitionOverlay;
import org.likeness.task.Task;

/** Recognises each source, and draws the answers on those that are open images. */
public final class RecognitionJob implements Job<Answer> {
  private static final String NO_FACE = "no face found";

  /** The table of faces and of whole pictures. */
  public static final Columns<Row<Answer>> COLUMNS = Row.columns(Answer.COLUMNS, NO_FACE);

  /** The table of marked objects. */
  public static final Columns<Row<Answer>> OBJECT_COLUMNS =
      COLUMNS.with(new Columns<Answer>().with(ObjectPlace.COLUMNS, Answer::object), Row::result);

  /**
   * What to give of each source.
   *
   * @param marked whether its objects are marked, and keep their own outlines and numbers
   * @param everyFrame whether each frame of a track has a row
   * @param pictures the folder that gets a PNG of it
   * @param viewer shows a file, with the answers drawn on it
   */
  public record Wanted(
      boolean marked,
      boolean everyFrame,
      @Nullable Path pictures,
      @Nullable Consumer<ImagePlus> viewer) {}

  private final Function<FrameSource, List<Recognition>> recognize;
  private final Wanted wanted;
  private final ObjectOverlay overlay;
  private final ClassCounts counts;

  public RecognitionJob(
      List<String> labels, Function<FrameSource, List<Recognition>> recognize, Wanted wanted) {
    this.recognize = recognize;
    this.wanted = wanted;
    this.overlay = new ObjectOverlay(labels);
    this.counts = new ClassCounts(labels);
  }

  public ClassCounts counts() {
    return counts;
  }

  @Override
  public Layout<Answer> layout() {
    return new Layout<>("Recognising", wanted.marked ? OBJECT_COLUMNS : COLUMNS, NO_FACE, true);
  }

  @Override
  public void count(String source, List<Answer> results) {
    counts.add(source, results.stream().map(ClassCounts.Entry::of).toList());
  }

  @Override
  public void recount(String source, List<CsvRow> results) {
    counts.add(source, results.stream().map(ClassCounts.Entry::of).toList());
  }

  @Override
  public List<Answer> run(FrameSource source) {
    if (wanted.marked) {
      return classify(source);
    }
    List<Recognition> found = recognize.apply(source);
    if (source instanceof ImageSource image) {
      RecognitionOverlay.draw(image, found);
    } else if (wanted.viewer != null) {
      ImagePlus opened = Images.open(source);
      RecognitionOverlay.draw(ImageSource.of(opened, InputOptions.DEFAULTS, Task.silent()), found);
      wanted.viewer.accept(opened);
    }
    savePicture(source, () -> OverlayPicture.of(source, found));
    return found.stream().flatMap(each -> Answer.of(each, wanted.everyFrame).stream()).toList();
  }

  private List<Answer> classify(FrameSource source) {
    ImageSource image =
        source instanceof FileSource file ? file.openAsImage() : (ImageSource) source;
    boolean kept = wanted.viewer != null || source instanceof ImageSource;
    try {
      List<ClassifiedObject> objects = ClassifiedObject.all(MarkedObjects.of(image), recognize);
      if (kept) {
        overlay.draw(image.image(), objects);
      }
      if (wanted.viewer != null) {
        wanted.viewer.accept(image.image());
      }
      savePicture(source, () -> overlay.picture(objects));
      return objects.stream()
          .flatMap(object -> Answer.of(object, wanted.everyFrame).stream())
          .toList();
    } finally {
      if (!kept) {
        image.image().flush();
      }
    }
  }

  private void savePicture(FrameSource source, Supplier<BufferedImage> picture) {
    if (wanted.pictures != null) {
      String name =
          source instanceof ImageSource ? source.name().replaceAll("[/\\\\:]", "_") : source.name();
      ImageWriter.writePng(
          wanted.pictures.resolve((name.equals(".") ? "folder" : name) + ".png"), picture.get());
    }
  }
}

package org.likeness.batch;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Calibration;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.io.FileSource;
import org.likeness.io.ImageSource;
import org.likeness.io.marks.MarkedObjects;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.io.table.Columns;
import org.likeness.io.table.SavedRow;
import org.likeness.recognizer.Query;
import org.likeness.recognizer.Recognition;
import org.likeness.recognizer.Recognizer;
import org.likeness.recognizer.SliceBySlice;
import org.likeness.recognizer.States;
import org.likeness.show.Classes;
import org.likeness.show.ClassifiedObject;
import org.likeness.task.Task;

/** Recognises each source, draws its answers and counts its classes. */
public final class RecognitionJob implements Job<Answer> {
  /** What is judged as one sequence. */
  public enum Group {
    FILE,
    FOLDER,
    SLICE,
    /** Each frame of each track, steadied by its neighbours. */
    STATE
  }

  /**
   * What to ask of each source.
   *
   * @param everyFrame whether each frame of a track has a row
   * @param mayBeEmpty whether a source whose mask marks nothing is an empty field, and no mistake
   */
  public record Request(
      Query query,
      Group group,
      boolean everyFrame,
      boolean mayBeEmpty,
      @Nullable MeasurementColumns measurements) {
    /** A row for each track. */
    public static final Request PLAIN = new Request(Query.PLAIN, Group.FILE, false, false, null);
  }

  private final Recognizer recognizer;
  private final Request request;
  private final Drawings drawings;
  private final Task task;
  private final boolean marked;
  private final Classes classes;
  private final ClassCounts counts;

  public RecognitionJob(Recognizer recognizer, Request request, Drawings drawings, Task task) {
    this.recognizer = recognizer;
    this.request = request;
    this.drawings = drawings;
    this.task = task;
    this.marked = recognizer.classifiesMarks(request.query);
    this.classes = new Classes(recognizer.labels());
    this.counts =
        new ClassCounts(
            classes,
            request.group == Group.SLICE || request.group == Group.STATE,
            request.everyFrame);
    if (request.group == Group.STATE) {
      States.check(recognizer, request.query);
    }
  }

  public ClassCounts counts() {
    return counts;
  }

  /** The totals, in a line or two. */
  public List<String> summary(Totals totals) {
    String rows = counts.summary(totals, marked ? "with no object" : "with no face");
    return marked && totals.results() > 0 ? List.of(rows, counts.summary()) : List.of(rows);
  }

  @Override
  public Layout<Answer> layout() {
    String nothing = marked ? "no object found" : "no face found";
    Columns<Answer> more = new Columns<>();
    more = marked ? more.with(ObjectPlace.COLUMNS, Answer::object) : more;
    more = more.with(Answer.CLASS, answer -> answer);
    more = request.group == Group.STATE ? more.with(StateChange.COLUMNS, Answer::state) : more;
    if (request.measurements != null) {
      more = more.with(request.measurements.columns(more.header()), Answer::measurements);
    }
    return new Layout<>(
        "Recognising",
        Row.columns(Answer.COLUMNS, Answer::status, nothing).with(more, Row::result),
        nothing,
        true);
  }

  @Override
  public void count(List<Row<Answer>> rows) {
    counts.add(rows, ClassCounts.Entry::of);
  }

  @Override
  public void recount(List<Row<SavedRow>> rows) {
    counts.add(rows, ClassCounts.Entry::of);
  }

  @Override
  public List<Answer> run(FrameSource source) {
    if (!marked) {
      List<Recognition> found = recognize(source);
      drawings.draw(source, found);
      return answers(source, found);
    }
    ImageSource image =
        source instanceof FileSource file ? file.openAsImage() : (ImageSource) source;
    try {
      List<ClassifiedObject> objects = isEmptyField(source, image) ? List.of() : classify(image);
      drawings.draw(source, image, objects, classes);
      return answers(objects);
    } finally {
      if (!drawings.isSeen(source)) {
        image.image().flush();
      }
    }
  }

  /** The marked objects of an image. */
  public List<ClassifiedObject> classify(ImageSource image) {
    return ClassifiedObject.all(MarkedObjects.of(image), this::recognize);
  }

  private boolean isEmptyField(FrameSource source, ImageSource image) {
    return request.mayBeEmpty
        && source instanceof FileSource file
        && image.rois().isEmpty()
        && !file.markFiles().isEmpty();
  }

  /** Their rows. */
  public List<Answer> answers(List<ClassifiedObject> objects) {
    Map<ImageSource, List<ClassifiedObject>> lines =
        objects.stream()
            .collect(
                Collectors.groupingBy(
                    ClassifiedObject::source, LinkedHashMap::new, Collectors.toList()));
    // An object that the user's tracker left out is numbered after all of its tracks.
    int lastOwn =
        objects.stream().flatMapToInt(one -> one.rois().get(0).ownTrack().stream()).max().orElse(0);
    List<Answer> placed = new ArrayList<>();
    lines.forEach(
        (line, onLine) -> {
          Iterator<Answer> answers =
              answers(line, onLine.stream().map(ClassifiedObject::recognition).toList()).iterator();
          for (ClassifiedObject object : onLine) {
            for (MarkedRoi roi : request.everyFrame ? object.rois() : object.rois().subList(0, 1)) {
              int track = roi.ownTrack().orElse(lastOwn + object.recognition().track());
              placed.add(answers.next().with(track, ObjectPlace.of(roi, line.image())));
            }
          }
        });
    return placed;
  }

  private List<Answer> answers(FrameSource source, List<Recognition> found) {
    List<Answer> answers =
        found.stream()
            .flatMap(each -> Answer.of(each, classes, request.everyFrame).stream())
            .toList();
    if (request.group == Group.STATE) {
      try (FrameReader frames = source.open()) {
        Calibration calibration = frames.read(0).calibration();
        answers =
            StateChange.addTo(
                answers, calibration.pixelDepth() > 0 ? 0 : calibration.frameInterval());
      }
    }
    boolean byFrame = request.everyFrame || request.group == Group.STATE;
    return request.measurements == null
        ? answers
        : request.measurements.addTo(answers, source, found, byFrame, task);
  }

  private List<Recognition> recognize(FrameSource source) {
    return switch (request.group) {
      case FILE, FOLDER -> recognizer.recognize(source, request.query, task);
      case SLICE -> SliceBySlice.recognize(recognizer, source, request.query, task);
      case STATE -> States.recognize(recognizer, source, request.query, task);
    };
  }
}

package org.likeness.batch;

import java.util.ArrayList;
import java.util.List;
import org.likeness.image.FrameSource;
import org.likeness.io.FileSource;
import org.likeness.io.ImageSource;
import org.likeness.io.marks.MarkedObjects;
import org.likeness.io.table.Columns;
import org.likeness.io.table.SavedRow;
import org.likeness.recognizer.Query;
import org.likeness.recognizer.Recognition;
import org.likeness.recognizer.Recognizer;
import org.likeness.recognizer.SliceBySlice;
import org.likeness.show.Classes;
import org.likeness.show.ClassifiedObject;
import org.likeness.task.Task;

/** Recognises each source, draws its answers and counts its classes. */
public final class RecognitionJob implements Job<Answer> {
  /** What is judged as one sequence. */
  public enum Group {
    FILE,
    FOLDER,
    SLICE
  }

  /**
   * What to ask of each source.
   *
   * @param everyFrame whether each frame of a track has a row
   * @param mayBeEmpty whether a source with no marked object is an empty field, and no mistake
   */
  public record Request(Query query, Group group, boolean everyFrame, boolean mayBeEmpty) {
    /** A row for each track. */
    public static final Request PLAIN = new Request(Query.PLAIN, Group.FILE, false, false);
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
    this.counts = new ClassCounts(classes, request.group == Group.SLICE);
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
      return found.stream()
          .flatMap(each -> Answer.of(each, classes, request.everyFrame).stream())
          .toList();
    }
    ImageSource image =
        source instanceof FileSource file ? file.openAsImage() : (ImageSource) source;
    try {
      List<ClassifiedObject> objects = classify(image);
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
    return request.mayBeEmpty && image.rois().isEmpty()
        ? List.of()
        : ClassifiedObject.all(MarkedObjects.of(image), this::recognize);
  }

  /** Their rows. */
  public List<Answer> answers(List<ClassifiedObject> objects) {
    List<Answer> answers = new ArrayList<>();
    for (ClassifiedObject object : objects) {
      List<Answer> steps = Answer.of(object.recognition(), classes, request.everyFrame);
      for (int i = 0; i < steps.size(); i++) {
        answers.add(
            steps.get(i).with(ObjectPlace.of(object.rois().get(i), object.source().image())));
      }
    }
    return answers;
  }

  private List<Recognition> recognize(FrameSource source) {
    return switch (request.group) {
      case FILE, FOLDER -> recognizer.recognize(source, request.query, task);
      case SLICE -> SliceBySlice.recognize(recognizer, source, request.query, task);
    };
  }
}

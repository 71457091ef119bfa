package org.likeness.command;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.enrol.DescribedExample;
import org.likeness.enrol.Subject;
import org.likeness.io.table.Columns;
import org.likeness.recognizer.Crop;
import org.likeness.recognizer.Pipeline;
import org.likeness.sequence.FrameSet;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/** The sequences that the rows and columns of a matrix stand for. */
record MatrixRows(List<Row> rows) {

  /** One sequence; tracks are numbered from 1 within their source. */
  record Row(String source, int track, String label, FrameSet frames) {}

  /**
   * A row for each marked place; where faces were searched for, one for each source's main face.
   */
  static MatrixRows of(List<DescribedExample> examples, Pipeline pipeline) {
    List<String> empty =
        examples.stream()
            .filter(example -> example.subjects().isEmpty())
            .map(DescribedExample::name)
            .toList();
    if (!empty.isEmpty()) {
      throw new LikenessException(
          "No face was found in "
              + Text.some(empty)
              + ". Leave such files out with exclude, or use crop=none.");
    }
    List<Row> rows = new ArrayList<>();
    for (DescribedExample example : examples) {
      List<Subject> subjects = example.subjects();
      int main = subjects.indexOf(example.mainSubject().orElseThrow());
      for (int i = 0; i < subjects.size(); i++) {
        if (i == main || pipeline.cropping().crop() != Crop.FACES) {
          FrameSet frames = subjects.get(i).description().firstView();
          rows.add(new Row(example.name(), i + 1, example.label(), frames));
        }
      }
    }
    return new MatrixRows(rows);
  }

  int count() {
    return rows.size();
  }

  List<FrameSet> frames() {
    return rows.stream().map(Row::frames).toList();
  }

  /** Each row's label as a number, from 1 in natural order. */
  int[] classes() {
    List<String> labels =
        rows.stream().map(Row::label).distinct().sorted(Text.NATURAL_ORDER).toList();
    return rows.stream()
        .mapToInt(row -> 1 + Collections.binarySearch(labels, row.label(), Text.NATURAL_ORDER))
        .toArray();
  }

  /** The columns of the table whose rows are {@link #indices}. */
  Columns<Integer> columns() {
    int[] classes = classes();
    return new Columns<Integer>()
        .number("row", i -> i + 1)
        .text("source", i -> rows.get(i).source())
        .number("track", i -> rows.get(i).track())
        .text("label", i -> rows.get(i).label())
        .number("class", i -> classes[i])
        .number("frames", i -> rows.get(i).frames().length());
  }

  List<Integer> indices() {
    return IntStream.range(0, count()).boxed().toList();
  }
}

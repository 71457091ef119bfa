package org.likeness.recognizer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Sighting;
import org.likeness.task.Task;

/** Recognises a stack whose slices have nothing to do with each other. */
public final class SliceBySlice {
  private SliceBySlice() {}

  /** The answer for every face or object of every slice, each judged on its own. */
  public static List<Recognition> recognize(
      Recognizer recognizer, FrameSource source, Query query, Task task) {
    Map<Integer, List<Mark>> marks =
        source.marks().stream().collect(Collectors.groupingBy(Mark::frame));
    List<Recognition> found = new ArrayList<>();
    try (FrameReader frames = source.open()) {
      int[] slices =
          IntStream.range(0, frames.count())
              .filter(i -> marks.isEmpty() || !marksOn(i, marks).isEmpty())
              .toArray();
      for (int from = 0; from < slices.length; from += task.threads()) {
        task.progress("Recognising", from, slices.length);
        int[] batch =
            Arrays.copyOfRange(slices, from, Math.min(slices.length, from + task.threads()));
        List<FrameSource> stills =
            Arrays.stream(batch)
                .mapToObj(i -> source.holding(List.of(frames.read(i))).withMarks(marksOn(i, marks)))
                .toList();
        List<List<Recognition>> answers =
            task.map("Recognising", stills, still -> recognizer.recognize(still, query, task));
        for (int i = 0; i < batch.length; i++) {
          for (Recognition answer : answers.get(i)) {
            found.add(
                new Recognition(
                    found.size() + 1,
                    answer.verdict(),
                    List.of(new Sighting(batch[i], answer.path().get(0).box())),
                    answer.mark()));
          }
        }
      }
    }
    return found;
  }

  private static List<Mark> marksOn(int frame, Map<Integer, List<Mark>> marks) {
    return Stream.of(Mark.EVERY_FRAME, frame)
        .flatMap(key -> marks.getOrDefault(key, List.of()).stream())
        .map(mark -> new Mark(mark.track(), 0, mark.box()))
        .toList();
  }
}

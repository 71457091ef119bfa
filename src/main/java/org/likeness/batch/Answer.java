package org.likeness.batch;

import static org.likeness.io.table.Columns.rounded;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Sighting;
import org.likeness.io.table.Columns;
import org.likeness.recognizer.Candidate;
import org.likeness.recognizer.Recognition;
import org.likeness.recognizer.Verdict;
import org.likeness.show.ClassifiedObject;
import org.likeness.task.Keys;

/**
 * Who or what a track is, at one of its places: a result of Recognize Stack.
 *
 * @param frames the length of the track
 * @param object null unless it was a marked object
 */
public record Answer(
    int track, Verdict verdict, int frames, Sighting place, @Nullable ObjectPlace object) {
  static final Columns<Answer> COLUMNS =
      new Columns<Answer>()
          .number("track", Answer::track)
          .text("decision", answer -> Keys.of(answer.verdict.decision()))
          .with(candidate("best", "score"), answer -> answer.verdict.best())
          .number("threshold", answer -> rounded(answer.verdict.threshold()))
          .with(candidate("second", "second_score"), answer -> answer.verdict.second())
          .number("frames", Answer::frames)
          .number("slice", answer -> answer.place.frame() + 1)
          .number("x", answer -> Math.round(answer.place.box().x()))
          .number("y", answer -> Math.round(answer.place.box().y()))
          .number("width", answer -> Math.round(answer.place.box().width()))
          .number("height", answer -> Math.round(answer.place.box().height()));

  /** The label if it is accepted, else "unknown". */
  public String className() {
    return ClassifiedObject.className(verdict);
  }

  /** The answer where a track starts, or at each step of its path. */
  public static List<Answer> of(Recognition found, boolean everyFrame) {
    return of(found, everyFrame, step -> null);
  }

  /** As {@link #of(Recognition, boolean)}, with the object's own place. */
  public static List<Answer> of(ClassifiedObject object, boolean everyFrame) {
    return of(
        object.recognition(),
        everyFrame,
        step -> ObjectPlace.of(object.rois().get(step), object.source().image()));
  }

  private static List<Answer> of(
      Recognition found, boolean everyFrame, IntFunction<@Nullable ObjectPlace> objectAt) {
    List<Sighting> path = found.path();
    return IntStream.range(0, everyFrame ? path.size() : 1)
        .mapToObj(
            i ->
                new Answer(
                    found.track(), found.verdict(), path.size(), path.get(i), objectAt.apply(i)))
        .toList();
  }

  private static Columns<Candidate> candidate(String label, String score) {
    return new Columns<Candidate>()
        .text(label, Candidate::label)
        .number(score, candidate -> rounded(candidate.score()));
  }
}

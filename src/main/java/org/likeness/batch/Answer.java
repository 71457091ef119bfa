package org.likeness.batch;

import static org.likeness.io.table.Columns.rounded;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Sighting;
import org.likeness.io.table.Columns;
import org.likeness.recognizer.Candidate;
import org.likeness.recognizer.Recognition;
import org.likeness.recognizer.Verdict;
import org.likeness.show.Classes;
import org.likeness.task.Keys;

/**
 * Who or what a track is, at one of its places: a result of Recognize Stack.
 *
 * @param track the number that the marks give it, else its place in order of first appearance
 * @param className the label if it is accepted, else "unknown"
 * @param frames the number of frames that the answer is about
 * @param object null unless it was a marked object
 * @param state null unless the group was state
 * @param measurements null unless they were asked for
 */
public record Answer(
    int track,
    Verdict verdict,
    String className,
    int frames,
    Sighting place,
    @Nullable ObjectPlace object,
    @Nullable StateChange state,
    @Nullable MeasurementCells measurements) {
  /** The columns before the status. */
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

  static final Columns<Answer> CLASS =
      new Columns<Answer>()
          .text("class", Answer::className)
          .number("probability", answer -> rounded(answer.verdict.probability()));

  /** The answer where a track starts, or at each step of its path. */
  static List<Answer> of(Recognition found, Classes classes, boolean everyFrame) {
    List<Sighting> path = found.path();
    String name = classes.accepted(found.verdict());
    return IntStream.range(0, everyFrame ? path.size() : 1)
        .mapToObj(
            i ->
                new Answer(
                    found.track(),
                    found.verdict(),
                    name,
                    path.size(),
                    path.get(i),
                    null,
                    null,
                    null))
        .toList();
  }

  String status() {
    return verdict.flaw() == null ? Row.OK : verdict.flaw().words();
  }

  Answer with(int ownTrack, ObjectPlace marked) {
    return new Answer(ownTrack, verdict, className, frames, place, marked, state, measurements);
  }

  Answer with(StateChange change) {
    return new Answer(track, verdict, className, frames, place, object, change, measurements);
  }

  Answer with(MeasurementCells measured) {
    return new Answer(track, verdict, className, frames, place, object, state, measured);
  }

  private static Columns<Candidate> candidate(String label, String score) {
    return new Columns<Candidate>()
        .text(label, Candidate::label)
        .number(score, candidate -> rounded(candidate.score()));
  }
}

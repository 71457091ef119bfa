package org.likeness.batch;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.io.table.Columns;

/**
 * Where a frame stands among the states of its track.
 *
 * @param time in seconds from the first slice; null where the frame interval is not known
 * @param since the slice, from 1, on which the present state began
 * @param changedFrom the class before; null unless it changed on this slice
 */
public record StateChange(@Nullable Double time, int since, @Nullable String changedFrom) {
  static final Columns<StateChange> COLUMNS =
      new Columns<StateChange>()
          .number("time", StateChange::time)
          .number("since", StateChange::since)
          .text("changed_from", StateChange::changedFrom);

  /** Adds it to answers that run track after track; {@code interval} is 0 if it is not known. */
  static List<Answer> addTo(List<Answer> answers, double interval) {
    List<Answer> timed = new ArrayList<>();
    Answer before = null;
    int since = 0;
    for (Answer answer : answers) {
      int frame = answer.place().frame();
      String last = before != null && before.track() == answer.track() ? before.className() : null;
      boolean stays = answer.className().equals(last);
      since = stays ? since : frame + 1;
      Double time = interval > 0 ? Columns.rounded(frame * interval) : null;
      timed.add(answer.with(new StateChange(time, since, stays ? null : last)));
      before = answer;
    }
    return timed;
  }
}

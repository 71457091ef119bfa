package org.likeness.show;

import java.awt.Color;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.recognizer.Decision;
import org.likeness.recognizer.Verdict;
import org.likeness.task.Keys;
import org.likeness.task.Text;

/** A model's labels and then "unknown", with one order and colour in overlays, maps and counts. */
public final class Classes {
  /**
   * White and Okabe and Ito's colours, of which orange is for unknown. More classes repeat them.
   */
  private static final List<Color> COLOURS =
      IntStream.of(0x56b4e9, 0x009e73, 0xf0e442, 0xcc79a7, 0xffffff, 0xd55e00, 0x0072b2)
          .mapToObj(Color::new)
          .toList();

  private final List<String> labels;
  private final List<String> names;

  public Classes(List<String> labels) {
    this.labels = labels;
    String unknown = Text.apartFrom(labels, Keys.of(Decision.UNKNOWN));
    this.names = Stream.concat(labels.stream(), Stream.of(unknown)).toList();
  }

  public List<String> names() {
    return names;
  }

  /** The place in {@link #names} of an answer. A label counts if it was recognised. */
  public int indexOf(Decision decision, String best) {
    boolean recognised = decision == Decision.MATCH || decision == Decision.NONMEMBER;
    int label = recognised ? labels.indexOf(best) : -1;
    return label < 0 ? labels.size() : label;
  }

  int indexOf(Verdict verdict) {
    return indexOf(verdict.decision(), verdict.best().label());
  }

  /** The label if it is accepted, which that of a nonmember is not; else the word for why not. */
  public String accepted(Verdict verdict) {
    Decision decision = verdict.decision();
    return decision == Decision.MATCH
        ? verdict.best().label()
        : Text.apartFrom(
            labels, Keys.of(decision == Decision.NONMEMBER ? Decision.UNKNOWN : decision));
  }

  Color colour(int index) {
    return index < labels.size() ? COLOURS.get(index % COLOURS.size()) : RecognitionOverlay.UNKNOWN;
  }
}

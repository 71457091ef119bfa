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
  /** The orange of Okabe and Ito, which no class has. */
  public static final Color UNKNOWN_COLOUR = new Color(0xe69f00);

  /**
   * After Okabe and Ito, but light enough for thin lines on black, and for black letters. More
   * classes repeat them.
   */
  private static final List<Color> COLOURS =
      IntStream.of(
              0x56b4e9, 0xff80c8, 0x00c890, 0xf0e442, 0xb388ff, 0xd55e00, 0x3d7fff, 0x99ff99,
              0xc49c94, 0x00e5e5, 0xaaaa00, 0xffffff)
          .mapToObj(Color::new)
          .toList();

  private final List<String> labels;
  private final List<String> names;

  public Classes(List<String> labels) {
    this.labels = labels;
    String unknown = Text.apartFrom(labels, Keys.of(Decision.UNKNOWN));
    this.names = Stream.concat(labels.stream(), Stream.of(unknown)).toList();
  }

  /** The colour at a place in the palette. */
  public static Color colourAt(int place) {
    return COLOURS.get(place % COLOURS.size());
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
    return index < labels.size() ? colourAt(index) : UNKNOWN_COLOUR;
  }
}

package org.likeness.window.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.likeness.image.Mark;

class LabellingTest {
  private static final ObjectId TRACK = new ObjectId("a.tif", "1", Mark.EVERY_FRAME);
  private static final ObjectId FRAME = new ObjectId("a.tif", "1", 3);
  private static final ObjectId OTHER = new ObjectId("a.tif", "2", Mark.EVERY_FRAME);
  private static final Labelling TWO =
      Labelling.EMPTY
          .adding("round")
          .adding("long")
          .labelling(List.of(TRACK), "round")
          .labelling(List.of(OTHER), "long");

  @Test
  void anotherSpellingMakesNoSecondClass() {
    assertThat(TWO.adding(" Round ")).isEqualTo(TWO);
    assertThatThrownBy(() -> TWO.adding(" ")).hasMessageContaining("needs a name");
  }

  @Test
  void aRenamedClassKeepsItsColourAndExamples() {
    Labelling renamed = TWO.renaming("long", "Long");
    assertThat(renamed.classes())
        .containsExactly(new ObjectClass("round", 0), new ObjectClass("Long", 1));
    assertThat(renamed.of(OTHER)).contains("Long");
  }

  @Test
  void renamingToAnotherClassMergesThem() {
    Labelling merged = TWO.renaming("round", "LONG");
    assertThat(merged.classes()).containsExactly(new ObjectClass("long", 1));
    assertThat(merged.count("long")).isEqualTo(2);
  }

  @Test
  void aRemovedClassTakesItsLabelsAndFreesItsColour() {
    Labelling next = TWO.removing("round").adding("flat");
    assertThat(next.labels()).containsOnlyKeys(OTHER);
    assertThat(next.named("flat")).contains(new ObjectClass("flat", 0));
  }

  @Test
  void aFrameHasItsTracksLabelUntilItGetsItsOwn() {
    assertThat(TWO.of(FRAME)).contains("round");
    Labelling own = TWO.labelling(List.of(FRAME), "long");
    assertThat(own.of(FRAME)).contains("long");
    assertThat(own.clearing(List.of(FRAME))).isEqualTo(TWO);
    assertThat(own.labelling(List.of(TRACK), "round")).isEqualTo(TWO);
    assertThat(own.clearing(List.of(TRACK)).labels()).containsOnlyKeys(OTHER);
  }

  @Property(tries = 100, seed = "1")
  void everyEditCanBeUndoneAndRedone(@ForAll long seed) {
    Random random = new Random(seed);
    History<Labelling> history = new History<>(TWO);
    List<Labelling> states = new ArrayList<>(List.of(TWO));
    for (int step = 0; step < 20; step++) {
      String name = "class " + random.nextInt(3);
      List<ObjectId> objects = List.of(List.of(TRACK, FRAME, OTHER).get(random.nextInt(3)));
      Labelling now = history.now().adding(name);
      history.set(
          List.of(
                  now.labelling(objects, name),
                  now.clearing(objects),
                  now.removing(name),
                  now.renaming(name, "class " + random.nextInt(3)))
              .get(random.nextInt(4)));
      assertThat(history.now().labels().values())
          .allMatch(label -> history.now().named(label).isPresent());
      if (!history.now().equals(states.get(states.size() - 1))) {
        states.add(history.now());
      }
    }
    for (int back = states.size() - 2; back >= 0; back--) {
      history.undo();
      assertThat(history.now()).isEqualTo(states.get(back));
    }
    assertThat(history.canUndo()).isFalse();
    states.forEach(any -> history.redo());
    assertThat(history.now()).isEqualTo(states.get(states.size() - 1));
  }
}

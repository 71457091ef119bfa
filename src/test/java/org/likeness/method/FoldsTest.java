package org.likeness.method;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FoldsTest {
  @Property(seed = "2")
  void sessionsStayWholeAndFoldsHaveNoGaps(@ForAll long seed) {
    Random random = new Random(seed);
    int[] labels = random.ints(1 + random.nextInt(30), 0, 5).toArray();
    List<String> sessions = random.ints(labels.length, 0, 4).mapToObj(n -> "day" + n).toList();
    int[] folds = Folds.assign(labels, sessions, 3);
    Map<String, Integer> foldOfSession = new HashMap<>();
    for (int i = 0; i < labels.length; i++) {
      int fold = folds[i];
      assertThat(foldOfSession.computeIfAbsent(labels[i] + sessions.get(i), key -> fold))
          .isEqualTo(fold);
    }
    assertThat(Arrays.stream(folds).distinct().count())
        .isEqualTo(Arrays.stream(folds).max().orElseThrow() + 1L);
  }

  @Test
  void sequencesWithoutASessionAreDealtOneByOne() {
    assertThat(Folds.assign(new int[] {0, 0, 0, 0, 1, 1}, Collections.nCopies(6, ""), 3))
        .containsExactly(0, 1, 2, 0, 0, 1);
  }
}

package org.likeness.io.marks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CopyNumbersTest {
  @Test
  void theRoiManagersCountersAreRemoved() {
    assertThat(CopyNumbers.removed(List.of("type-1", "type-1-1", "type-2", "", "type-2-1")))
        .containsExactly("type-1", "type-1", "type-2", "", "type-2");
  }

  @Test
  void namesThatAreAllNumberedFormClasses() {
    assertThat(CopyNumbers.removed(List.of("cell 1", "cell 2", "debris_1")))
        .containsExactly("cell", "cell", "debris");
  }

  @Test
  void aNumberThatNamesTheClassStays() {
    for (List<String> names :
        List.of(
            List.of("person-01", "person-02"),
            List.of("stage-1", "stage-1", "stage-2", "dead"),
            List.of("007"))) {
      assertThat(CopyNumbers.removed(names)).isEqualTo(names);
    }
  }
}

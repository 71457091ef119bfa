package org.likeness.host;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.command.LikenessCommand;
import org.likeness.command.UpdateRecognizer;
import org.likeness.option.Option;

class RememberedTest {
  @ParameterizedTest
  @CsvSource({"remove, ''", "label, ''", "objects, ''", "members, ''", "pattern, anna"})
  void theUpdateDialogForgetsWhatWouldChangeTheNextModel(String key, String offered) {
    Option option =
        LikenessCommand.create(UpdateRecognizer.class).options().stream()
            .filter(each -> each.key().equals(key))
            .findFirst()
            .orElseThrow();
    Remembered.put("update", option, "anna");
    try {
      assertThat(Remembered.get("update", option)).isEqualTo(offered);
    } finally {
      Remembered.put("update", option, "");
    }
  }
}

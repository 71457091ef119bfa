package org.likeness.evaluate;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.likeness.evaluate.result.Variant;
import org.likeness.evaluate.split.Split;
import org.likeness.recognizer.Settings;
import org.likeness.task.Keys;

/**
 * One way to train.
 *
 * @param options the keys in which it differs from others of its method
 */
record Contender(Settings settings, String options) {
  Contender with(String method) {
    return new Contender(settings.toBuilder().method(method).build(), options);
  }

  Contender marked(String key, @Nullable Object value) {
    return new Contender(settings, (options + " " + key + "=" + nameOf(value)).strip());
  }

  /** Its name in the results of a split. */
  Variant variant(Split split) {
    return new Variant(nameOf(settings.method()), options, split.condition());
  }

  private static String nameOf(@Nullable Object value) {
    return value instanceof Enum<?> constant ? Keys.of(constant) : Objects.toString(value, "auto");
  }
}

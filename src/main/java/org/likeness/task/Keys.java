package org.likeness.task;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** The names that users type for enum constants: {@code MEAN_POLYNOMIAL} is mean-polynomial. */
public final class Keys {
  private Keys() {}

  /** The key of one constant. */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The keys of all constants, in the order of their declaration. */
  public static List<String> all(Class<? extends Enum<?>> type) {
    return Arrays.stream(type.getEnumConstants()).map(Keys::of).toList();
  }

  /** The constant that {@code text} names, in any letter case; else a refusal that lists them. */
  public static <E extends Enum<E>> E parse(Class<E> type, String option, String text) {
    for (E constant : type.getEnumConstants()) {
      if (of(constant).equalsIgnoreCase(text.strip())) {
        return constant;
      }
    }
    throw refusal(option, text, all(type));
  }

  /** The refusal of a value that is none of the choices. */
  public static UsageException refusal(String option, String text, Collection<String> choices) {
    return new UsageException(
        Text.format(
            "%s cannot be \"%s\". Use one of: %s.", option, text, String.join(", ", choices)));
  }
}

package org.likeness.option;

import org.jspecify.annotations.Nullable;
import org.likeness.task.Keys;

/**
 * Reads text options that may be {@code auto}, which gives null.
 *
 * <p>A text parameter with a {@code min} or a {@code max} takes {@code auto} or a number in that
 * range, and a whole one if its {@code stepSize} is 1. {@link LikenessCommand} has checked this
 * before a command reads it.
 */
public final class Auto {
  public static final String AUTO = "auto";

  private Auto() {}

  public static boolean isAuto(String text) {
    return text.isBlank() || text.strip().equalsIgnoreCase(AUTO);
  }

  public static <E extends Enum<E>> @Nullable E key(Class<E> type, String option, String text) {
    return isAuto(text) ? null : Keys.parse(type, option, text);
  }

  public static @Nullable Integer integer(String text) {
    return isAuto(text) ? null : Integer.valueOf(text);
  }

  public static @Nullable Double number(String text) {
    return isAuto(text) ? null : Double.valueOf(text);
  }
}

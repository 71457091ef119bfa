package org.likeness.image;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/** Which channels of a picture are read: those of a list, or those that a rule gives. */
public final class Channels {
  /** Every channel. A colour photo stays one. */
  public static final Channels ALL = new Channels("all", List.of());

  /** A grey or colour picture: three channels are colour, and of any other number the first. */
  public static final Channels PICTURE = new Channels("picture", List.of());

  /** As {@link #PICTURE}, but a stack of more than four channels and nothing else is a sequence. */
  public static final Channels FORMAT_1 = new Channels("format-1", List.of());

  private static final int COLOURS = 3;

  private final String key;
  private final List<Integer> numbers;

  private Channels(String key, List<Integer> numbers) {
    this.key = key;
    this.numbers = numbers;
  }

  /** These channels, counted from 1, in this order. */
  public static Channels of(int... numbers) {
    List<Integer> list = Arrays.stream(numbers).boxed().toList();
    String key = list.stream().map(String::valueOf).collect(Collectors.joining(","));
    if (list.isEmpty()
        || list.stream().filter(number -> number > 0).distinct().count() < list.size()) {
      throw refusal(key);
    }
    return new Channels(key, list);
  }

  /** Reads {@code all}, a list such as {@code 1,3} or {@code 2-4}, or any {@link #toString}. */
  public static Channels parse(String text) {
    String key = text.strip().toLowerCase(Locale.ROOT);
    return Stream.of(ALL, PICTURE, FORMAT_1)
        .filter(rule -> rule.key.equals(key))
        .findFirst()
        .orElseGet(
            () ->
                of(
                    Arrays.stream(key.split("\\s*,\\s*|\\s+", -1))
                        .flatMapToInt(item -> range(item, text))
                        .toArray()));
  }

  /** The list; empty for a rule. */
  public List<Integer> numbers() {
    return numbers;
  }

  /** The channels to read of a picture, called {@code name}, that has {@code available}. */
  List<Integer> among(String name, int available) {
    if (numbers.isEmpty()) {
      int count = equals(ALL) || available == COLOURS ? available : 1;
      return IntStream.rangeClosed(1, count).boxed().toList();
    }
    if (numbers.stream().anyMatch(number -> number > available)) {
      throw new LikenessException(
          Text.format(
              "%s has %s, so channel cannot be %s. A model reads the channels that it was trained on: give pictures that have them, or set channel.",
              name, Text.count(available, "channel"), key));
    }
    return numbers;
  }

  /** Whether so many separate channels are taken for red, green and blue. */
  boolean makesColour(int count) {
    return count == COLOURS && numbers.isEmpty() && !equals(ALL);
  }

  /** These channels of a frame. */
  Frame pick(String name, Frame frame) {
    if (numbers.isEmpty() && (equals(ALL) || frame.isColour() || frame.channels() == 1)) {
      return frame;
    }
    List<Integer> picked = among(name, frame.channels());
    if (frame.channels() == 1) {
      return frame;
    }
    float[][] planes =
        picked.stream().map(number -> frame.plane(number - 1)).toArray(float[][]::new);
    return new FloatFrame(
        frame.width(),
        frame.height(),
        planes,
        makesColour(planes.length),
        frame.calibration(),
        frame.mask());
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Channels channels && key.equals(channels.key);
  }

  @Override
  public int hashCode() {
    return key.hashCode();
  }

  @Override
  public String toString() {
    return key;
  }

  /** Macros write a number as 2.0 at times. */
  private static IntStream range(String item, String text) {
    if (!item.matches("\\d{1,4}(\\.0*|-\\d{1,4})?")) {
      throw refusal(text);
    }
    String[] ends = item.replaceFirst("\\..*", "").split("-", -1);
    int first = Integer.parseInt(ends[0]);
    int last = Integer.parseInt(ends[ends.length - 1]);
    if (last < first) {
      throw refusal(text);
    }
    return IntStream.rangeClosed(first, last);
  }

  private static UsageException refusal(String text) {
    return new UsageException(
        Text.format(
            "channel cannot be \"%s\". Write all, or different numbers from 1, such as 2 or 1,3.",
            text));
  }
}

package org.likeness.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import org.likeness.measure.Quantity.Scope;

/**
 * A quantity of an object, of one of its channels, or of two.
 *
 * @param channel from 0; -1 for size and shape
 * @param other the second channel of a pair; else -1
 */
public record Measurement(Quantity quantity, int channel, int other) {
  /** Beyond so many channels, only the first is paired, or pairs would outnumber all else. */
  private static final int MOST_FULLY_PAIRED = 6;

  private static final List<String> COLOURS = List.of("red", "green", "blue");
  private static final Map<Integer, List<Measurement>> BY_CHANNELS = new ConcurrentHashMap<>();

  /** All that are taken of a picture with so many channels, in the order of their values. */
  public static List<Measurement> all(int channels) {
    return BY_CHANNELS.computeIfAbsent(channels, Measurement::list);
  }

  /** The number of {@link #all}. */
  public static int count(int channels) {
    int pairs = channels > MOST_FULLY_PAIRED ? channels - 1 : channels * (channels - 1) / 2;
    return Quantity.of(Scope.OBJECT).size()
        + channels * Quantity.of(Scope.CHANNEL).size()
        + pairs * Quantity.of(Scope.PAIR).size();
  }

  private static List<Measurement> list(int channels) {
    List<Measurement> all = new ArrayList<>(of(Scope.OBJECT, -1, -1));
    for (int channel = 0; channel < channels; channel++) {
      all.addAll(of(Scope.CHANNEL, channel, -1));
    }
    for (int first = 0; first < (channels > MOST_FULLY_PAIRED ? 1 : channels); first++) {
      for (int second = first + 1; second < channels; second++) {
        all.addAll(of(Scope.PAIR, first, second));
      }
    }
    return List.copyOf(all);
  }

  private static List<Measurement> of(Scope scope, int channel, int other) {
    return Quantity.of(scope).stream()
        .map(quantity -> new Measurement(quantity, channel, other))
        .toList();
  }

  /** That of its column, such as {@code area}, {@code mean_c1} or {@code correlation_c1_c2}. */
  public String name() {
    return quantity.name().toLowerCase(Locale.ROOT)
        + (channel < 0 ? "" : "_c" + (channel + 1))
        + (other < 0 ? "" : "_c" + (other + 1));
  }

  /** Such as "mean brightness in channel 2", for a picture with so many channels. */
  public String inPlainWords(int channels, boolean colour) {
    IntFunction<String> named = index -> colour ? COLOURS.get(index) : "channel " + (index + 1);
    if (other >= 0) {
      return quantity.words() + " of " + named.apply(channel) + " and " + named.apply(other);
    }
    return quantity.words() + (channel < 0 || channels == 1 ? "" : " in " + named.apply(channel));
  }
}

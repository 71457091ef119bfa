package org.likeness.batch;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.likeness.task.UsageException;

/** One of {@code count} fixed shares of a batch, numbered from 1. */
public record Part(int number, int count) {
  private static final Pattern SYNTAX = Pattern.compile("(\\d{1,9})\\s*/\\s*(\\d{1,9})");

  public static Part parse(String text) {
    Matcher numbers = SYNTAX.matcher(text.strip());
    if (numbers.matches()) {
      Part part = new Part(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
      if (part.number >= 1 && part.number <= part.count) {
        return part;
      }
    }
    throw new UsageException(
        "part cannot be \"" + text + "\". Write it as 3/10, for the third of ten shares.");
  }

  /** Every {@code count}th item, so that the shares are even in kind as well as in number. */
  public <T> List<T> of(List<T> all) {
    return IntStream.range(0, all.size())
        .filter(i -> i % count == number - 1)
        .mapToObj(all::get)
        .toList();
  }
}

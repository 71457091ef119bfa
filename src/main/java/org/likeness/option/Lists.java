package org.likeness.option;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.likeness.task.UsageException;

/** Reads options that list labels. */
public final class Lists {
  private static final CSVFormat FORMAT =
      CSVFormat.DEFAULT.builder().setIgnoreSurroundingSpaces(true).get();

  private Lists() {}

  /** The items between commas, quoted as in CSV, without empty or repeated ones. */
  public static List<String> parse(String option, String text) {
    try (CSVParser parser = CSVParser.parse(text, FORMAT)) {
      return parser.stream()
          .flatMap(line -> line.stream())
          .filter(item -> !item.isEmpty())
          .distinct()
          .toList();
    } catch (IOException | UncheckedIOException e) {
      throw new UsageException(
          option
              + " has a stray quote. Put a label with a comma or quote between quotes, and double the quotes in it.");
    }
  }
}

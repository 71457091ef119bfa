package org.likeness.option;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.likeness.enrol.LabelSpelling;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/** Reads options that list labels. */
public final class Lists {
  private static final CSVFormat FORMAT =
      CSVFormat.DEFAULT.builder().setIgnoreSurroundingSpaces(true).get();

  private Lists() {}

  /**
   * The labels that a list names. One with a comma needs no quotes, unless its parts are labels
   * too: a guess could then remove or let in the wrong person.
   */
  public static List<String> labels(String option, String text, Collection<String> labels) {
    List<String> items = new ArrayList<>(parse(option, text));
    items.replaceAll(item -> LabelSpelling.among(labels, item));
    for (String label : text.contains("\"") ? List.<String>of() : labels) {
      if (label.contains(",")) {
        join(option, label, items, labels);
      }
    }
    return List.copyOf(items);
  }

  /** Puts the label in the place of its parts, where the items have them in a row. */
  private static void join(
      String option, String label, List<String> items, Collection<String> labels) {
    List<String> parts =
        Stream.of(label.split(",", -1))
            .map(part -> LabelSpelling.among(labels, part.strip()))
            .toList();
    int at =
        Collections.indexOfSubList(
            items.stream().map(item -> LabelSpelling.among(parts, item)).toList(), parts);
    if (at >= 0 && labels.containsAll(parts)) {
      throw new UsageException(
          Text.format(
              "%s may mean one label or several. Put each between double quotes: \"%s\" for the one, or \"%s\".",
              option, label, String.join("\",\"", parts)));
    }
    if (at >= 0) {
      items.subList(at, at + parts.size()).clear();
      items.add(at, label);
    }
  }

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

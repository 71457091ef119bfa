package org.likeness.command;

import ij.measure.ResultsTable;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays a table out in aligned columns, for a terminal or a log. */
final class TableText {
  private TableText() {}

  /** The headings, then a line for each row. */
  static String of(ResultsTable table) {
    List<StringBuilder> lines =
        Stream.generate(StringBuilder::new).limit(table.size() + 1L).toList();
    for (String heading : table.getHeadings()) {
      List<String> cells =
          Stream.concat(
                  Stream.of(heading),
                  IntStream.range(0, table.size())
                      .mapToObj(row -> Objects.toString(table.getStringValue(heading, row), "")))
              .toList();
      int width = cells.stream().mapToInt(String::length).max().orElseThrow() + 2;
      for (int row = 0; row < cells.size(); row++) {
        lines.get(row).append(cells.get(row)).append(" ".repeat(width - cells.get(row).length()));
      }
    }
    return lines.stream()
        .map(line -> line.toString().stripTrailing())
        .collect(Collectors.joining("\n"));
  }
}

package org.likeness.io.table;

import java.util.regex.Pattern;

/** Keeps text from being run as a formula, by the apostrophe that spreadsheets use for it. */
final class SpreadsheetText {
  /** Leading apostrophes count too, so that escaping can always be undone. */
  private static final Pattern FORMULA = Pattern.compile("'*[=+\\-@\\t\\r]");

  private SpreadsheetText() {}

  /** Adds an apostrophe to text that starts like a formula. */
  static String escape(String text) {
    return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
  }

  static String unescape(String cell) {
    return cell.startsWith("'") && FORMULA.matcher(cell).lookingAt() ? cell.substring(1) : cell;
  }
}

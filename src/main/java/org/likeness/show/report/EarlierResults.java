package org.likeness.show.report;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.likeness.io.file.Faults;
import org.likeness.io.file.PathText;

/** Tells by their content which files of a folder an evaluation wrote, and which are the user's. */
final class EarlierResults {
  private static final Pattern TABLE =
      Pattern.compile("(summary|intervals|choices|recall|confusion|curves|scores)\\.csv");

  private EarlierResults() {}

  static List<Path> among(List<Path> files, Path report) {
    String page = Files.isRegularFile(report) ? Faults.reading(report, () -> text(report)) : "";
    return files.stream()
        .filter(Files::isRegularFile)
        .filter(
            file ->
                file.equals(report)
                    ? page.contains(Report.LAST_HEADING) && page.contains("likeness evaluate")
                    : Faults.reading(file, () -> isResult(file, page)))
        .toList();
  }

  /** A plot is ours if the report holds the very same picture. */
  private static boolean isResult(Path file, String page) throws IOException {
    String name = PathText.name(file);
    if (name.endsWith(".png")) {
      String figure = name.substring(0, name.length() - ".png".length());
      return page.contains("alt=\"" + figure + "\"")
          && page.contains(Html.image(Files.readAllBytes(file), figure).toString());
    }
    if (name.startsWith("descriptors-") && name.endsWith(".csv")) {
      return startsWith(file, "source,label,session,frame,v1");
    }
    return name.equals("splits.csv")
        ? startsWith(file, "split,role,source,label,session,condition")
        : TABLE.matcher(name).matches() && startsWith(file, "method,setting,");
  }

  private static boolean startsWith(Path table, String header) throws IOException {
    try (InputStream in = Files.newInputStream(table)) {
      return new String(in.readNBytes(header.length()), StandardCharsets.ISO_8859_1).equals(header);
    }
  }

  private static String text(Path file) throws IOException {
    return Files.readString(file, StandardCharsets.ISO_8859_1);
  }
}

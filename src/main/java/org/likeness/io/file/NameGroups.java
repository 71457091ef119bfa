package org.likeness.io.file;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/**
 * The option {@code pattern}: a regular expression whose named groups are parts of a file's name.
 */
public final class NameGroups {
  /** Python and CellProfiler spell a named group with a P, and allow underscores in its name. */
  private static final Pattern GROUP = Pattern.compile("(?<!\\\\)\\(\\?P?<([A-Za-z]\\w*)>");

  private final String typed;
  private final String example;
  private final List<String> names;
  private final Pattern pattern;

  /** {@code example} ends each refusal. */
  public NameGroups(String typed, String example) {
    this.typed = typed;
    this.example = example;
    names = GROUP.matcher(typed).results().map(group -> group.group(1)).toList();
    try {
      pattern =
          Pattern.compile(
              GROUP.matcher(typed).replaceAll(group -> "(?<" + inJava(group.group(1)) + ">"),
              Pattern.UNICODE_CHARACTER_CLASS);
    } catch (PatternSyntaxException e) {
      throw refusal(e.getDescription());
    }
  }

  /** The groups, in order. */
  public List<String> names() {
    return names;
  }

  /** Searches the last part of a path; a pattern with a slash searches all of it. */
  public Optional<Map<String, String>> read(String path) {
    Matcher match = pattern.matcher(typed.contains("/") ? path : PathText.name(path));
    if (!match.find()) {
      // The number of a series follows the file's name, which a pattern may end with.
      String file = path.replaceFirst("#\\d+$", "");
      return file.equals(path) ? Optional.empty() : read(file);
    }
    Map<String, String> values = new HashMap<>();
    names.forEach(
        name -> values.put(name, Objects.requireNonNullElse(match.group(inJava(name)), "")));
    return Optional.of(values);
  }

  /** The error for a pattern that cannot be used. */
  public UsageException refusal(String cause) {
    return new UsageException(
        Text.format("pattern cannot be \"%s\": %s. %s", typed, cause, example));
  }

  private static String inJava(String name) {
    return name.replace('_', '0');
  }
}

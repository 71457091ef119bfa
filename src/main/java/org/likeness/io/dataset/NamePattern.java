package org.likeness.io.dataset;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.likeness.io.file.PathText;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/** The option {@code pattern}: finds the label, session and pose in the name of a file. */
final class NamePattern {
  /** What a name says; empty where it says nothing. */
  record Fields(String label, String session, String pose) {}

  private final String text;
  private final Pattern pattern;

  NamePattern(String typed) {
    // Python spells a named group with a P.
    text = typed.replace("(?P<", "(?<");
    try {
      pattern = Pattern.compile(text, Pattern.UNICODE_CHARACTER_CLASS);
    } catch (PatternSyntaxException e) {
      throw refusal(e.getDescription());
    }
    if (!text.isEmpty() && !has("label") && !has("session") && !has("pose")) {
      throw refusal("it has no group named label, session or pose");
    }
  }

  boolean namesLabel() {
    return has("label");
  }

  /** Searches the last part of a path; a pattern with a slash searches all of it. */
  Optional<Fields> read(String path) {
    Matcher match = pattern.matcher(text.contains("/") ? path : PathText.name(path));
    return match.find()
        ? Optional.of(
            new Fields(group(match, "label"), group(match, "session"), group(match, "pose")))
        : Optional.empty();
  }

  private boolean has(String group) {
    return text.contains("(?<" + group + ">");
  }

  private String group(Matcher match, String group) {
    return has(group) ? Objects.requireNonNullElse(match.group(group), "") : "";
  }

  private UsageException refusal(String cause) {
    return new UsageException(
        Text.format(
            "pattern cannot be \"%s\": %s. For cat_01.png, write (?<label>.+)_\\d+.", text, cause));
  }
}

package org.likeness.io.dataset;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/** The globs of {@code exclude}. Each is tried on a name and on the path from the input. */
final class Exclusion {
  private static final Pattern COMMA_OUTSIDE_BRACES = Pattern.compile(",(?![^{]*})");

  private final List<PathMatcher> globs = new ArrayList<>();

  Exclusion(String text) {
    for (String glob : COMMA_OUTSIDE_BRACES.split(text, -1)) {
      if (!glob.isBlank()) {
        globs.add(compile(glob.strip()));
      }
    }
  }

  boolean isEmpty() {
    return globs.isEmpty();
  }

  /** Whether a relative path, or a folder on it, is left out. */
  boolean excludes(Path relative) {
    for (PathMatcher glob : globs) {
      for (Path part = relative;
          part != null && part.getFileName() != null;
          part = part.getParent()) {
        // The leading dot lets a glob that starts with any folders match at the top as well.
        if (glob.matches(part.getFileName())
            || glob.matches(part)
            || glob.matches(Path.of(".").resolve(part))) {
          return true;
        }
      }
    }
    return false;
  }

  private static PathMatcher compile(String glob) {
    try {
      return FileSystems.getDefault().getPathMatcher("glob:" + glob);
    } catch (PatternSyntaxException e) {
      throw new UsageException(
          Text.format(
              "exclude cannot be \"%s\" (%s). Write globs such as *.bad,*Ambient*.",
              glob, e.getDescription()));
    }
  }
}

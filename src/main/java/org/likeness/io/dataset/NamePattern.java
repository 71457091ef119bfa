package org.likeness.io.dataset;

import java.util.Optional;
import java.util.stream.Stream;
import org.likeness.io.file.NameGroups;

/** The option {@code pattern}: finds the label, session and pose in the name of a file. */
final class NamePattern {
  /** What a name says; empty where it says nothing. */
  record Fields(String label, String session, String pose) {}

  private static final String EXAMPLE = "For cat_01.png, write (?<label>.+)_\\d+.";

  private final NameGroups groups;

  NamePattern(String typed) {
    groups = new NameGroups(typed, EXAMPLE);
    if (!typed.isEmpty()
        && Stream.of("label", "session", "pose").noneMatch(groups.names()::contains)) {
      throw groups.refusal("it has no group named label, session or pose");
    }
  }

  boolean namesLabel() {
    return groups.names().contains("label");
  }

  Optional<Fields> read(String path) {
    return groups
        .read(path)
        .map(
            found ->
                new Fields(
                    found.getOrDefault("label", ""),
                    found.getOrDefault("session", ""),
                    found.getOrDefault("pose", "")));
  }
}

package org.likeness.host;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.likeness.command.LikenessCommand;
import org.scijava.plugin.Plugin;

/** The commands, as {@code plugins.config} lists them for ImageJ's menu. */
final class Catalog {
  private static final Pattern ENTRY =
      Pattern.compile("(?m)^Plugins.*MenuEntry\\(\"([\\w.]+)\"\\)");

  private Catalog() {}

  /** Every command's class, in the order of the menu. */
  static List<Class<? extends LikenessCommand>> commands() {
    try (InputStream in = Catalog.class.getResourceAsStream("/plugins.config")) {
      return ENTRY
          .matcher(new String(in.readAllBytes(), StandardCharsets.UTF_8))
          .results()
          .<Class<? extends LikenessCommand>>map(entry -> load(entry.group(1)))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The command that has this name on the command line. */
  static Optional<Class<? extends LikenessCommand>> named(String name) {
    return commands().stream().filter(type -> about(type).name().equals(name)).findFirst();
  }

  static Class<? extends LikenessCommand> load(String className) {
    try {
      return Class.forName(className, false, Catalog.class.getClassLoader())
          .asSubclass(LikenessCommand.class);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("plugins.config names a missing class", e);
    }
  }

  /** A command's name, menu label and description. */
  static Plugin about(Class<? extends LikenessCommand> type) {
    return type.getAnnotation(Plugin.class);
  }
}

package org.likeness.host;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Consumer;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/**
 * Copies the plugin with its libraries and its launcher into a Fiji or a plain ImageJ.
 *
 * <p>It is also what the plugin's jar runs, so that a release installs itself with Java alone. For
 * that it must use no library.
 */
public final class Installer {
  private static final String PLUGIN = "Likeness_";

  private final Path source;
  private final Path target;
  private final Consumer<String> notes;

  /** {@code source} is an unpacked release, or the launcher's build. */
  Installer(Path source, Path target, Consumer<String> notes) {
    this.source = source;
    this.target = target;
    this.notes = notes;
  }

  /** Installs into the folder that the one argument names. */
  public static void main(String[] arguments) {
    try {
      install(List.of(arguments), System.out::println);
    } catch (LikenessException e) {
      Failure failure = Failure.of(e);
      System.err.println(failure.message());
      System.exit(failure.exitCode());
    }
  }

  static void install(List<String> arguments, Consumer<String> notes) {
    if (arguments.size() != 1) {
      throw new UsageException("Give one folder to install into: that of your Fiji or ImageJ.");
    }
    try {
      Path jar =
          Path.of(Installer.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      new Installer(jar.resolve("../..").normalize(), Path.of(arguments.get(0)), notes).install();
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  void install() {
    try {
      List<Jar> present = Jar.findAll(target, "jars", "plugins");
      boolean fiji = present.stream().anyMatch(jar -> jar.library().equals("ij"));
      if (!fiji
          && !Files.isDirectory(target.resolve("plugins"))
          && !Files.exists(target.resolve("ij.jar"))) {
        throw new LikenessException(
            target + " is no Fiji or ImageJ. Give the folder that holds its plugins folder.");
      }
      int added = 0;
      for (Jar jar : Jar.findAll(source, "jars", "jars-in-fiji")) {
        if (!jar.library().equals("ij") && isMissing(jar, present)) {
          // Plain ImageJ does not look into the folders under jars.
          copy(jar.file(), target.resolve("jars").resolve(fiji ? jar.fijiFolder() : ""));
          added++;
        }
      }
      replacePlugin(present);
      // Not every program that unpacks a ZIP keeps the right to run a file.
      copy(source.resolve("likeness"), target).toFile().setExecutable(true, false);
      notes.accept(
          Text.format(
              "Installed Likeness into %s, and added %s. Restart %s, on Java 17 or newer, and look"
                  + " under Plugins > Likeness.",
              target, Text.count(added, "jar"), fiji ? "Fiji" : "ImageJ"));
    } catch (IOException e) {
      throw new LikenessException(
          Text.format(
              "Likeness could not be installed into %s (%s). Close ImageJ, and check that the folder"
                  + " is writable.",
              target, e.getMessage()),
          e);
    }
  }

  /** The class path is flat, so another version of a library rules out ours, native code too. */
  private boolean isMissing(Jar jar, List<Jar> present) {
    for (Jar other : present) {
      if (other.library().equalsIgnoreCase(jar.library())) {
        if (!other.version().equals(jar.version())) {
          notes.accept(
              Text.format(
                  "Kept %s, in place of %s.%s",
                  other.file().getFileName(),
                  jar.file().getFileName(),
                  Text.NATURAL_ORDER.compare(other.version(), jar.version()) < 0
                      ? " It is older, and may lack what Likeness needs: update Fiji, or that jar."
                      : ""));
          return false;
        }
        if (other.platform().equals(jar.platform())) {
          return false;
        }
      }
    }
    return true;
  }

  private void replacePlugin(List<Jar> present) throws IOException {
    Jar plugin =
        Jar.findAll(source, "plugins").stream()
            .filter(jar -> jar.library().equals(PLUGIN))
            .findFirst()
            .orElseThrow(() -> new NoSuchFileException(source.resolve("plugins").toString()));
    Path installed = copy(plugin.file(), target.resolve("plugins"));
    for (Jar old : present) {
      if (old.library().equals(PLUGIN) && !Files.isSameFile(old.file(), installed)) {
        Files.delete(old.file());
      }
    }
  }

  /** An interrupted copy must not leave half a jar, which the next run would take for a whole. */
  private static Path copy(Path file, Path folder) throws IOException {
    Path copy = Files.createDirectories(folder).resolve(file.getFileName());
    Path draft = folder.resolve(".likeness.part");
    try {
      Files.copy(file, draft, StandardCopyOption.REPLACE_EXISTING);
      return Files.move(draft, copy, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}

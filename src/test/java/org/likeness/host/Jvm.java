package org.likeness.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.likeness.testing.Cli;

/** A Java process with its own ImageJ, folder and preferences, in which Likeness is installed. */
final class Jvm {
  private static final int MINUTES_BEFORE_GIVING_UP = 8;
  private static final String ECHO_ENTRY =
      "Plugins>Likeness, \"Echo...\", org.likeness.host.MenuEntry(\"org.likeness.command.Echo\")\n";

  private final Path home;
  private final ProcessBuilder builder = new ProcessBuilder();
  private final List<String> command = new ArrayList<>();
  private String classPath = System.getProperty("java.class.path");

  /** Works in {@code folder}. */
  Jvm(Path folder) throws IOException {
    home = Files.createTempDirectory(folder, ".home");
    Path jar = Files.createDirectory(home.resolve("plugins")).resolve("Menu_.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      zip.putNextEntry(new ZipEntry("plugins.config"));
      Files.copy(Path.of("plugins.config"), zip);
      zip.write(ECHO_ENTRY.getBytes(StandardCharsets.UTF_8));
    }
    builder.directory(folder.toFile());
    builder.environment().put("LC_ALL", "C.UTF-8");
    builder
        .redirectOutput(home.resolve("out").toFile())
        .redirectError(home.resolve("err").toFile());
    Collections.addAll(
        command,
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "--add-opens=java.base/java.lang=ALL-UNNAMED",
        "-XX:+UseSerialGC",
        "-Duser.home=" + home,
        "-Dplugins.dir=" + home,
        "-Dorg.bytedeco.javacpp.cachedir="
            + Path.of(System.getProperty("user.home"), ".javacpp", "cache"));
  }

  /** Takes classes from this jar before any other. */
  Jvm preferring(Path jar) {
    classPath = jar + File.pathSeparator + classPath;
    return this;
  }

  Jvm on(Xvfb screen) {
    builder.environment().put("DISPLAY", screen.display());
    return this;
  }

  Process start(Class<?> main, Object... arguments) throws IOException {
    List<String> whole = new ArrayList<>(command);
    Collections.addAll(whole, "-cp", classPath, main.getName());
    Arrays.stream(arguments).map(String::valueOf).forEach(whole::add);
    return builder.command(whole).start();
  }

  Cli run(Class<?> main, Object... arguments) throws IOException, InterruptedException {
    return await(start(main, arguments));
  }

  Cli await(Process process) throws IOException, InterruptedException {
    boolean ended = process.waitFor(MINUTES_BEFORE_GIVING_UP, TimeUnit.MINUTES);
    process.destroyForcibly();
    String err = Files.readString(home.resolve("err"));
    assertThat(ended).as("ended: " + err).isTrue();
    return new Cli(process.exitValue(), Files.readString(home.resolve("out")), err);
  }
}

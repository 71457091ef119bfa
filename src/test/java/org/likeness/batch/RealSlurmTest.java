package org.likeness.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs src/test/sh/slurm-screen, through the launcher of a release, on Slurm's own daemons. */
class RealSlurmTest {
  private static final Path SCRIPTS = Path.of("src/test/sh").toAbsolutePath();

  @Test
  void killedTasksEndInTheTableOfOneMachine(@TempDir Path folder) throws Exception {
    assumeTrue(Files.isExecutable(Path.of("/usr/sbin/slurmctld")), "slurm-wlm is not installed");
    assumeTrue(System.getProperty("user.name").equals("root"), "Slurm's nodes need root");
    Path log = folder.resolve("log");
    ProcessBuilder builder =
        new ProcessBuilder(
                SCRIPTS.resolve("with-slurm").toString(),
                "cluster",
                SCRIPTS.resolve("slurm-screen").toString(),
                install(folder.resolve("release")).toString())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1");
    Process screen = builder.start();
    try {
      boolean passed = screen.waitFor(6, TimeUnit.MINUTES) && screen.exitValue() == 0;
      assertThat(passed).as(Files.readString(log)).isTrue();
    } finally {
      screen.destroyForcibly().waitFor();
    }
  }

  /** A release whose plugin is this test's class path. */
  private static Path install(Path release) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest
        .getMainAttributes()
        .put(
            Attributes.Name.CLASS_PATH,
            Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toUri().toString())
                .collect(Collectors.joining(" ")));
    Path jar = Files.createDirectories(release.resolve("plugins")).resolve("Likeness_test.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    return Files.copy(
        Path.of("src/main/sh/likeness"),
        release.resolve("likeness"),
        StandardCopyOption.COPY_ATTRIBUTES);
  }
}

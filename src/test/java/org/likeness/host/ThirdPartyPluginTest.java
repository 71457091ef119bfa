package org.likeness.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.testing.Cli;

/** Builds the manual's descriptor and method into a jar of their own, and uses them. */
class ThirdPartyPluginTest {
  private static final Path SPECIMENS = Path.of("test-images/specimens").toAbsolutePath();

  @TempDir static Path folder;

  private static Path jar;

  @BeforeAll
  static void buildTheJarAndTrain() throws Exception {
    Path classes = Files.createDirectory(folder.resolve("classes"));
    List<String> compile =
        new ArrayList<>(
            List.of(
                "-d",
                classes.toString(),
                "-cp",
                System.getProperty("java.class.path"),
                "-processor",
                "org.scijava.annotations.AnnotationProcessor"));
    for (Fence fence : Fence.in(Path.of("docs/plugins.md"))) {
      String name = fence.text().replaceFirst("(?s).*public class (\\w+).*", "$1.java");
      compile.add(Files.writeString(folder.resolve(name), fence.text()).toString());
    }
    jar = folder.resolve("rings.jar");
    runTool("javac", compile.toArray(String[]::new));
    runTool("jar", "cf", jar.toString(), "-C", classes.toString(), ".");
    shell(
        "train",
        "--input",
        SPECIMENS.resolve("train"),
        "--model",
        "shell.likeness",
        "--content",
        "objects",
        "--descriptor",
        "rings",
        "--bands",
        "12",
        "--method",
        "sharp",
        "--sharpness",
        "9");
  }

  @Test
  void aMacroGivesTheShellsTable() throws Exception {
    Path probes = SPECIMENS.resolve("probes");
    shell("recognize", "--model", "shell.likeness", "--input", probes, "--output", "shell.csv");
    Files.writeString(
        folder.resolve("a.ijm"),
        """
        run("Train Recognizer...", "input=[%s] model=macro.likeness content=objects descriptor=rings bands=12 method=sharp sharpness=9");
        run("Recognize Stack...", "model=macro.likeness input=[%s] output=macro.csv");
        """
            .formatted(SPECIMENS.resolve("train"), probes));
    shell("macro", "a.ijm");
    assertThat(folder.resolve("macro.csv")).hasSameTextualContentAs(folder.resolve("shell.csv"));
    assertThat(Files.readString(folder.resolve("shell.csv")))
        .containsPattern("disc-diatom-2.tif,1,match,disc-diatom");
  }

  @Test
  void theModelKeepsTheirOptions() throws Exception {
    assertThat(
            shell(
                "update",
                "--model",
                Files.copy(folder.resolve("shell.likeness"), folder.resolve("less.likeness")),
                "--remove",
                "colony"))
        .contains("descriptor=rings");
    assertThat(shell("inspect", "--model", "less.likeness")).contains("degree 9");
  }

  @Test
  void theHelpExplainsThem() throws Exception {
    assertThat(shell("train", "--help"))
        .contains(
            "rings: Brightness from the centre outward.",
            "sharp: The nearest",
            "--bands",
            "--sharpness");
  }

  @Test
  void withoutTheJarTheModelIsRefusedByThePluginsName() {
    Cli run = Cli.run("inspect", "--model", folder.resolve("shell.likeness"));
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains("shell.likeness needs the plugin \"sharp\"");
  }

  private static String shell(Object... arguments) throws Exception {
    Cli run = new Jvm(folder).preferring(jar).run(Shell.class, arguments);
    assertThat(run.exitCode()).as(run.err()).isZero();
    return run.out();
  }

  private static void runTool(String name, String... arguments) {
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }
}

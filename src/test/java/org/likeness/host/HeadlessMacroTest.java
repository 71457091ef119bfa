package org.likeness.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.io.table.CsvTable;
import org.likeness.testing.Cli;

class HeadlessMacroTest {
  @TempDir static Path shared;
  private static Path patches;

  @TempDir Path folder;

  @BeforeAll
  static void patchImageJAsTheLauncherDoes() throws Exception {
    patches = shared.resolve("headless.jar");
    Cli run = new Jvm(shared).run(HeadlessPatches.class, patches);
    assertThat(patches).as(run.err()).isNotEmptyFile();
  }

  @Test
  void passesItsArgumentAndExitsWithTheCodeOfAFailedCommand() throws Exception {
    Files.writeString(folder.resolve("a.ijm"), "print('é' + getArgument());\nrun('Echo...', 'x');");
    Cli run = new Jvm(folder).run(Shell.class, "macro", "a.ijm", "李 1");
    assertThat(run.out()).isEqualTo("é李 1\n");
    assertThat(run.err()).contains("There is no option \"x\"");
    assertThat(run.exitCode()).isEqualTo(2);
  }

  @Test
  void tellsAMacroThatFailedFromOneThatEnded() throws Exception {
    Map<String, Integer> exitCodes = new LinkedHashMap<>();
    exitCodes.put("if (false) exit('no');\nexit();\nexit('no');", 0);
    exitCodes.put("x = 1;\nif (x == 1) exit('Too ' +\n 'few');", 1);
    exitCodes.put("if (true) exit('then exit'); else exit();", 1);
    exitCodes.put("exit(); // not exit('x')", 0);
    exitCodes.put("eval('x = ;');\nprint('went on');", 1);
    exitCodes.put("if (!endsWith(getInfo('macro.filepath'), 'each.ijm')) exit('no path');", 0);
    exitCodes.put("x = ;", 1);
    exitCodes.put("run('No Such Command');", 1);
    exitCodes.put("open('missing.tif');", 1);
    exitCodes.put("x = 1;", 0);
    Cli run = new Jvm(folder).preferring(patches).run(Each.class, exitCodes.keySet().toArray());
    assertThat(run.out().lines().filter(line -> line.startsWith("exit code ")))
        .as(run.err())
        .containsExactlyElementsOf(
            exitCodes.values().stream().map(code -> "exit code " + code).toList());
    assertThat(run.out()).doesNotContain("went on");
  }

  @Test
  void stopsAtAFileThatDoesNotOpenAndNamesItsLine() throws Exception {
    Files.writeString(
        folder.resolve("a.ijm"), "x = 1;\nopen('missing.tif');\n\nprint('went on');\n");
    Cli run = new Jvm(folder).preferring(patches).run(Shell.class, "macro", "a.ijm");
    assertThat(run.out()).doesNotContain("went on");
    assertThat(run.err()).contains("a.ijm failed in line 2: File not found");
    assertThat(run.exitCode()).isEqualTo(1);
  }

  @Test
  void anOpenLabelImageGivesPositionsToAnImageAndToAFile() throws Exception {
    Path field = Path.of("test-images/field").toAbsolutePath();
    Files.writeString(
        folder.resolve("a.ijm"),
        """
        open(getArgument() + "/labels.tif");
        rename("objects");
        open(getArgument() + "/field.tif");
        run("Crop and Align...", "positions=objects output=open.tif");
        run("Crop and Align...", "input=[" + getArgument() + "/field.tif] positions=objects output=file.tif");
        run("Build Correlation Filter...", "positions=objects output=filter");
        """);
    Cli run = new Jvm(folder).preferring(patches).run(Shell.class, "macro", "a.ijm", field);
    int objects = CsvTable.read(field.resolve("truth.csv"), "class").rows().size();
    assertThat(run.out())
        .as(run.err())
        .contains(objects + " slices to open.tif", objects + " slices to file.tif")
        .contains("from " + objects + " marks");
  }

  @Test
  void normalizingAHyperstackReportsNoChoiceOfAxis() throws Exception {
    Files.writeString(
        folder.resolve("a.ijm"),
        "newImage('h', '8-bit ramp', 16, 16, 2, 3, 4);\nrun('Normalize Lighting...', 'output=h.tif');");
    Cli run = new Jvm(folder).preferring(patches).run(Shell.class, "macro", "a.ijm");
    assertThat(run.out()).as(run.err()).isEqualTo("Wrote 24 slices to h.tif.\n");
  }

  /** Runs several macros in one process. */
  static final class Each {
    public static void main(String[] macros) throws IOException {
      System.setProperty("java.awt.headless", "true");
      for (String macro : macros) {
        Path file = Files.writeString(Path.of("each.ijm"), macro);
        System.out.println("exit code " + Cli.run("macro", file).exitCode());
      }
      System.exit(0);
    }
  }
}

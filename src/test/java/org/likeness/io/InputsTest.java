package org.likeness.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ij.ImagePlus;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.io.dataset.LabelledInput;
import org.likeness.io.picture.ImageWriter;
import org.likeness.task.Task;
import org.likeness.task.UsageException;

class InputsTest {
  @TempDir Path folder;
  private final List<String> notes = new ArrayList<>();

  @Test
  void foldersGiveLabelsSessionsAndSequences() throws IOException {
    stills("b/10.png", "b/2.png", "a/day1/10.png", "a/day1/2.png", "a/day2/take/1.png");
    ImageWriter.writeTiff(folder.resolve("a/day1/stack.tif"), Ramp.stack(3));
    assertThat(describe(labelled(folder, "", "")))
        .containsExactly(
            "a/day1|a|day1|2",
            "a/day1/stack.tif|a|day1|3",
            "a/day2/take|a|day2|1",
            "b/2.png|b||1",
            "b/10.png|b||1");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void namesThatAreNoUtf8StayApart() throws IOException {
    stills("M/1.png");
    for (String name : List.of("M%FCller", "M%F6ller")) {
      Path label = Files.createDirectory(Path.of(URI.create(folder.toUri() + name)));
      Files.copy(folder.resolve("M/1.png"), label.resolve("1.png"));
    }
    assertThat(describe(labelled(folder, "", "")))
        .containsExactlyInAnyOrder(
            "M/1.png|M||1", "M%F6ller/1.png|M%F6ller||1", "M%FCller/1.png|M%FCller||1");
  }

  @Test
  void invisibleSpacesMakeNoNewLabelAndATableTakesNoPattern() throws IOException {
    stills("1.png", "2.png");
    Path table =
        Files.writeString(folder.resolve("l.csv"), "path,label\n1.png,\"a b \"\n2.png,a b\u00A0\n");
    assertThat(describe(labelled(table, "", ""))).containsExactly("1.png|a b||1", "2.png|a b||1");
    assertThatThrownBy(() -> labelled(table, "(?<session>.)", ""))
        .hasMessageContaining("pattern is for a folder");
  }

  @Test
  void theStillsOfAFolderAreFramesInNaturalOrder() {
    for (int frame : new int[] {10, 2, 1}) {
      ImageWriter.writeTiff(
          folder.resolve(frame + ".tif"), new ImagePlus("", Ramp.processor(frame)));
    }
    assertThat(Ramp.frames(folder))
        .extracting(frame -> frame.at(0, 0, 0))
        .containsExactly(30f, 40f, 120f);
  }

  @Test
  void junkIsSkippedAndCounted() throws IOException {
    stills("a/1.png", "a/._1.png", "__MACOSX/a/1.png", "loose.png");
    for (String junk : List.of("a/Thumbs.db", "a/.DS_Store", "a/notes.txt")) {
      Files.writeString(folder.resolve(junk), "P1 was late. BM too.");
    }
    assertThat(describe(labelled(folder, "", ""))).containsExactly("a/1.png|a||1");
    assertThat(notes).hasSize(2);
    assertThat(notes.get(0)).contains("skipped 4 files");
    assertThat(notes.get(1)).contains("skipped 1 file (loose.png)");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"*.bad, *Ambient*,old", "*{.bad,Ambient*},a/old/*", "**/*.bad,**/*Amb*,**/old/**"})
  void excludeTakesNamesPathsAndFolders(String globs) throws IOException {
    stills("a/1.png", "a/2.png.bad", "a/x_Ambient.png", "a/old/1.png");
    assertThat(describe(labelled(folder, "", globs))).containsExactly("a/1.png|a||1");
    assertThat(notes).containsExactly("Left out by exclude: 3 files.");
  }

  @Test
  void aPatternReadsLabelSessionAndPoseFromNames() throws IOException {
    stills("cat_s2_left.png", "dog_s1_front.png", "other.png");
    LabelledInput input = labelled(folder, "(?P<label>\\w+)_(?<session>s\\d)_(?<pose>\\w+)", "");
    assertThat(describe(input))
        .containsExactly("cat_s2_left.png|cat|s2|1", "dog_s1_front.png|dog|s1|1");
    assertThat(input.examples()).extracting(input::pose).containsExactly("left", "front");
    assertThat(notes).singleElement().asString().contains("other.png");
  }

  @Test
  void aPatternWithoutALabelLeavesThatToTheFolders() throws IOException {
    stills("cat/P03.png");
    LabelledInput input = labelled(folder, "(?<pose>P\\d+)", "");
    assertThat(describe(input)).containsExactly("cat/P03.png|cat||1");
    assertThat(input.poses()).containsValue("P03");
  }

  @Test
  void badPatternsAndGlobsAreWrongCalls() {
    assertThatThrownBy(() -> labelled(folder, "(?<label>", "")).isInstanceOf(UsageException.class);
    assertThatThrownBy(() -> labelled(folder, "(\\w+)_", "")).isInstanceOf(UsageException.class);
    assertThatThrownBy(() -> labelled(folder, "", "[a")).isInstanceOf(UsageException.class);
  }

  @Test
  void aFolderWithoutLabelsIsRefusedWithTheRemedy() throws IOException {
    stills("1.png");
    assertThatThrownBy(() -> labelled(folder, "", ""))
        .hasMessageContainingAll("subfolders", "pattern");
  }

  @Test
  void aTableNamesFilesAndFoldersAsWindowsWritesThem() throws IOException {
    stills("x/1.png", "x/2.png", "y/1.png");
    Path table =
        Files.writeString(
            folder.resolve("list.csv"),
            "Label;Path;Session\n007;C:\\Data\\y\\1.png;\n\"a;b\";.\\x;may\n");
    assertThat(describe(labelled(table, "", ""))).containsExactly("x|a;b|may|2", "y/1.png|007||1");
  }

  @ParameterizedTest
  @CsvSource({"2.png,line 3: 2.png does not exist", "./1.png,line 3: 1.png is already on line 2"})
  void aFaultyRowIsNamedByItsLine(String path, String message) throws IOException {
    stills("1.png");
    Path table =
        Files.writeString(folder.resolve("list.csv"), "path,label\n1.png,a\n" + path + ",b\n");
    assertThatThrownBy(() -> labelled(table, "", "")).hasMessageContaining(message);
  }

  @Test
  void aDamagedPictureIsStillAProbe() throws IOException {
    stills("a/1.png", "a/2.png", "top.png");
    Files.writeString(folder.resolve("a/broken.tif"), "not a picture");
    assertThat(probes(false))
        .extracting(FileSource::name)
        .containsExactly("a/1.png", "a/2.png", "a/broken.tif", "top.png");
    assertThat(probes(true)).extracting(FileSource::name).containsExactly(".", "a", "a/broken.tif");
    assertThatThrownBy(() -> probes(false).get(2).open())
        .hasMessageContaining("broken.tif is not a picture");
  }

  @Test
  void linksAreFollowedButNotInCircles() throws IOException {
    assumeTrue(File.separatorChar == '/');
    stills("a/1.png");
    Files.createSymbolicLink(folder.resolve("a/up"), folder);
    Files.createSymbolicLink(folder.resolve("b"), folder.resolve("a"));
    assertThat(probes(false)).extracting(FileSource::name).containsExactly("a/1.png", "b/1.png");
  }

  private void stills(String... names) throws IOException {
    for (String name : names) {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.copy(Ramp.fixture("stills/grey.png"), folder.resolve(name));
    }
  }

  private List<FileSource> probes(boolean joinStills) {
    return Inputs.probes(folder, joinStills, InputOptions.DEFAULTS, Task.silent());
  }

  private LabelledInput labelled(Path input, String pattern, String exclude) {
    return Inputs.labelled(
        input, new InputOptions(pattern, exclude, null, 0, ""), Ramp.noting(notes));
  }

  private static List<String> describe(LabelledInput input) {
    return input.examples().stream()
        .map(
            example ->
                String.join(
                    "|",
                    example.source().name(),
                    example.label(),
                    example.session(),
                    "" + Ramp.frames(example.source()).size()))
        .toList();
  }
}

package org.likeness.command;

import static org.assertj.core.api.Assertions.assertThat;

import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.process.ImageProcessor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.image.FrameReader;
import org.likeness.io.picture.ImageWriter;
import org.likeness.io.picture.Processors;
import org.likeness.io.table.CsvTable;
import org.likeness.testing.Cli;
import org.likeness.testing.Patterns;

/** Pictures whose second channel tells the labels apart, and whose first always shows label 0. */
class ChannelTest {
  @TempDir Path folder;
  private Path model;

  @BeforeEach
  void trainOnTheSecondChannel() {
    model = folder.resolve("model");
    for (int pattern = 0; pattern < 3; pattern++) {
      for (int take = 0; take < 3; take++) {
        write((pattern < 2 ? "train/" : "more/") + pattern + "/" + take, pattern, take);
      }
      write("probes/" + pattern, pattern, 3);
    }
    Cli.succeed(
        "train",
        "--input=" + folder.resolve("train"),
        "--model=" + model,
        "--channel=2",
        "--descriptor=pixels",
        "--method=nearest");
  }

  @Test
  void probesAndAddedExamplesAreReadAsInTraining() {
    assertThat(Cli.succeed("inspect", "--model", model).out()).contains("channel=2");
    Cli.succeed("update", "--model", model, "--add", folder.resolve("more"));
    assertThat(answers("auto")).containsExactly("0", "1", "2");
  }

  @Test
  void anotherChannelCanStillBeAskedFor() {
    assertThat(answers("1")).containsExactly("0", "0", "0");
  }

  @Test
  void aFilterSearchesTheChannelOfItsExamples() {
    ImageProcessor cells = IJ.openImage("test-images/counting/marked.tif").getProcessor();
    Path picture = folder.resolve("cells.tif");
    write(picture, List.of(cells.createProcessor(cells.getWidth(), cells.getHeight()), cells));
    Path filter = folder.resolve("filter");
    Cli.succeed(
        "filter",
        "--input=" + picture,
        "--positions=test-images/counting/marked.zip",
        "--channel=2",
        "--output=" + filter);
    assertThat(Cli.succeed("locate", "--filter", filter, "--input", picture, "--most=5").out())
        .contains("Found 5 objects");
  }

  private List<String> answers(String channel) {
    Path table = folder.resolve("rows.csv");
    Cli.succeed(
        "recognize",
        "--model=" + model,
        "--input=" + folder.resolve("probes"),
        "--output=" + table,
        "--channel=" + channel);
    return CsvTable.read(table, "best").rows().stream().map(row -> row.text("best")).toList();
  }

  private void write(String name, int pattern, int take) {
    List<ImageProcessor> channels = new ArrayList<>();
    for (int shown : new int[] {0, pattern}) {
      try (FrameReader frames = Patterns.take(shown, take, 1).open()) {
        channels.add(Processors.toProcessor(frames.read(0)));
      }
    }
    write(folder.resolve(name + ".tif"), channels);
  }

  private static void write(Path file, List<ImageProcessor> channels) {
    ImageStack stack = new ImageStack();
    channels.forEach(stack::addSlice);
    ImagePlus image = new ImagePlus("", stack);
    image.setDimensions(2, 1, 1);
    ImageWriter.writeTiff(file, image);
  }
}

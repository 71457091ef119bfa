package org.likeness.command;

import static org.assertj.core.api.Assertions.assertThat;

import ij.ImagePlus;
import ij.ImageStack;
import ij.process.ColorProcessor;
import ij.process.ShortProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.io.Images;
import org.likeness.io.picture.ImageWriter;
import org.likeness.io.picture.LazyStack;
import org.likeness.lighting.Lighting;
import org.likeness.show.NormalizedImage;
import org.likeness.task.Task;
import org.likeness.testing.Cli;

class NormalizeLightingTest {
  @TempDir Path folder;

  @Test
  void aHyperstackKeepsItsShapeAndCalibrationAndEachPlaneStandsAlone() {
    ImagePlus original = hyperstack();
    Path input = folder.resolve("in.tif");
    Path output = folder.resolve("out.tif");
    ImageWriter.writeTiff(input, original);
    Cli.succeed("normalize", "--input", input, "--output", output, "--lighting", "tan-triggs");
    ImagePlus result = Images.open(output);
    assertThat(result.getDimensions()).isEqualTo(original.getDimensions());
    assertThat(result.getCalibration().pixelWidth).isEqualTo(0.25);
    assertThat(result.getCalibration().frameInterval).isEqualTo(3);
    assertThat(result.getStack().getSliceLabel(5)).isEqualTo("plane 5");
    assertPlanes(result, original, Lighting.TAN_TRIGGS);
  }

  @Test
  void aVirtualStackGivesAVirtualOneAndThePreviewIsItsSlice() {
    ImageStack planes = hyperstack().getStack();
    ImagePlus virtual =
        new ImagePlus("virtual", new LazyStack(planes.size(), i -> planes.getProcessor(i + 1)));
    ImagePlus result = new NormalizedImage(virtual, Lighting.RETINEX).shown(Task.silent());
    assertThat(result.getStack().isVirtual()).isTrue();
    assertPlanes(result, virtual, Lighting.RETINEX);
    virtual.setSlice(4);
    assertThat(new NormalizeLighting().preview(virtual, Task.silent()).getProcessor().getPixels())
        .isEqualTo(result.getStack().getProcessor(4).getPixels());
  }

  @Test
  void aBadFileFailsTheFolderButNotTheOtherFiles() throws IOException {
    Path input = folder.resolve("in");
    ImageWriter.writeTiff(
        input.resolve("deep/colour.tif"), new ImagePlus("", new ColorProcessor(9, 7)));
    Files.writeString(input.resolve("bad.png"), "no picture");
    Cli call = Cli.run("normalize", "--input", input, "--output", folder.resolve("out"));
    assertThat(call.exitCode()).isEqualTo(1);
    assertThat(call.err()).contains("bad.png");
    assertThat(Images.open(folder.resolve("out/deep/colour.tif")).getBitDepth()).isEqualTo(32);
  }

  private static void assertPlanes(ImagePlus result, ImagePlus original, Lighting lighting) {
    for (int number = 1; number <= original.getStackSize(); number++) {
      assertThat(Images.plane(result, number).plane(0))
          .isEqualTo(lighting.apply(Images.plane(original, number)).plane(0));
    }
  }

  private static ImagePlus hyperstack() {
    Random random = new Random(1);
    ImageStack stack = new ImageStack(20, 15);
    for (int number = 1; number <= 12; number++) {
      ShortProcessor plane = new ShortProcessor(20, 15);
      for (int i = 0; i < plane.getPixelCount(); i++) {
        plane.set(i, random.nextInt(300 * number));
      }
      stack.addSlice("plane " + number, plane);
    }
    ImagePlus image = new ImagePlus("planes", stack);
    image.setDimensions(2, 3, 2);
    image.setOpenAsHyperStack(true);
    image.getCalibration().pixelWidth = 0.25;
    image.getCalibration().setUnit("mm");
    image.getCalibration().frameInterval = 3;
    return image;
  }
}

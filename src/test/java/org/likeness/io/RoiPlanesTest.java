package org.likeness.io;

import static org.assertj.core.api.Assertions.assertThat;

import ij.IJ;
import ij.ImagePlus;
import ij.gui.Overlay;
import ij.gui.PointRoi;
import ij.gui.Roi;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.io.marks.LabelledObjects;
import org.likeness.io.marks.MarkedObjects;
import org.likeness.task.Task;

class RoiPlanesTest {
  @TempDir Path folder;
  private final Task task = Task.silent();
  private final ImagePlus image = numberedPlanes();

  @Test
  void examplesComeFromTheSliceOfTheirRoisWithEveryChannel() {
    mark(2, 1, 2);
    FrameSource example = example(InputOptions.DEFAULTS);
    assertThat(markedPlane(example)).isEqualTo(image.getStackIndex(1, 1, 2));
    assertThat(example.channels()).isEqualTo(3);
  }

  @Test
  void theOptionOverridesTheChannelOfTheRois() {
    mark(2, 1, 2);
    assertThat(markedPlane(example(new InputOptions("", "", null, 3, ""))))
        .isEqualTo(image.getStackIndex(3, 1, 2));
  }

  @Test
  void theRoisOfAFileAreFollowedToo() {
    mark(3, 3, 1);
    Path file = folder.resolve("cells.tif");
    IJ.saveAsTiff(image, file.toString());
    assertThat(Inputs.sequence(file, InputOptions.DEFAULTS, task).linesToLearn(task))
        .extracting(RoiPlanesTest::markedPlane)
        .containsExactly(image.getStackIndex(1, 3, 1));
  }

  @Test
  void aSelectionCanBeTiedToThePlaneThatIsShown() {
    image.setPosition(2, 3, 2);
    image.setRoi(new PointRoi(new int[] {2, 5}, new int[] {2, 5}, 2));
    ImageSource source =
        ImageSource.of(image, InputOptions.DEFAULTS, task).withSelectionWhereShown();
    assertThat(MarkedObjects.of(source).linesToLearn(task))
        .extracting(line -> markedPlane(line.marked()))
        .containsExactly(image.getStackIndex(1, 3, 2));
    assertThat(image.getRoi().getPosition()).isZero();
  }

  private FrameSource example(InputOptions options) {
    return labelled(ImageSource.of(image, options, task)).examples(task).get(0).source();
  }

  private void mark(int c, int z, int t) {
    Roi roi = new Roi(1, 1, 4, 4);
    roi.setName("cell");
    roi.setPosition(c, z, t);
    image.setOverlay(new Overlay(roi));
  }

  private static int markedPlane(FrameSource source) {
    try (FrameReader frames = source.open()) {
      return (int) frames.read(source.marks().get(0).frame()).at(0, 0, 0);
    }
  }

  /** Each plane is filled with its index. */
  private static ImagePlus numberedPlanes() {
    ImagePlus image = IJ.createHyperStack("cells", 8, 8, 3, 3, 2, 16);
    for (int index = 1; index <= image.getStackSize(); index++) {
      image.getStack().getProcessor(index).set(index);
    }
    return image;
  }

  private static LabelledObjects labelled(ImageSource source) {
    return LabelledObjects.of(source, source.rois());
  }
}

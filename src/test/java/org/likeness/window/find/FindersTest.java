package org.likeness.window.find;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ij.ImagePlus;
import ij.gui.OvalRoi;
import ij.gui.Roi;
import ij.process.ByteProcessor;
import ij.process.ImageProcessor;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.image.Point;
import org.likeness.image.StackPosition;
import org.likeness.io.Images;
import org.likeness.locate.FilterFile;
import org.likeness.locate.Locator;
import org.likeness.locate.LocatorFit;
import org.likeness.task.Task;

class FindersTest {
  private static final Path FIELD = Path.of("test-images/field");

  @TempDir Path folder;

  @Test
  void aThresholdPartsTouchingObjectsFillsHolesAndDropsSpecks() {
    ImageProcessor plane = new ByteProcessor(120, 60);
    plane.setValue(200);
    plane.fill();
    plane.setValue(40);
    Stream.of(
            new OvalRoi(10, 15, 30, 30),
            new OvalRoi(36, 15, 30, 30),
            new OvalRoi(80, 15, 30, 30),
            new OvalRoi(110, 2, 4, 4))
        .forEach(plane::fill);
    plane.setValue(200);
    plane.fill(new OvalRoi(90, 25, 10, 10));
    Pictures pictures = Pictures.of(new ImagePlus("dark", plane), "");
    assertThat(FirstLook.at(pictures, Task.silent()))
        .isEqualTo(new FirstLook(1, true, false, false));
    assertThat(find(pictures, new ThresholdFinder(0, true, 1, true, 40)))
        .hasSize(3)
        .allSatisfy(
            roi ->
                assertThat((double) roi.getContainedPoints().length)
                    .isCloseTo(Math.PI * 15 * 15, within(60.0)));
    assertThat(find(pictures, new ThresholdFinder(0, true, 1, false, 40))).hasSize(2);
    assertThatThrownBy(() -> find(pictures, new ThresholdFinder(2, true, 1, true, 40)))
        .hasMessageContaining("dark has no channel 2");
  }

  @Test
  void theLabelImageIsToldFromThePictureWhicheverIsInFront() {
    ImagePlus picture = Images.open(FIELD.resolve("field.tif"));
    ImagePlus labels = Images.open(FIELD.resolve("labels.tif"));
    List<ImagePlus> open = List.of(labels, picture);
    assertThat(open)
        .allSatisfy(front -> assertThat(OpenImages.toLabel(front, open)).isSameAs(picture));
    assertThat(OpenImages.labelImages(picture, open)).containsExactly(labels);
  }

  @Test
  void clicksTeachAFilterAndHaveTheLastWord() {
    ImageProcessor plane = new ByteProcessor(200, 120);
    plane.setValue(160);
    IntStream.range(0, 15)
        .forEach(i -> plane.fill(new OvalRoi(13 + 40 * (i % 5), 13 + 40 * (i / 5), 14, 14)));
    plane.add(30);
    Random noise = new Random(1);
    IntStream.range(0, plane.getPixelCount())
        .forEach(i -> plane.set(i, plane.get(i) + noise.nextInt(20)));
    Pictures pictures = Pictures.of(new ImagePlus("spots", plane), "");
    ClickLearner learner = new ClickLearner(pictures);
    List<Click> taught = List.of(click(20, 20, true), click(100, 60, true), click(140, 20, true));
    LocatorFit fit = learner.learn(taught, Task.silent());
    Locator locator = fit.locator();
    Path file = folder.resolve("spots.filter");
    FilterFile.write(file, fit);
    assertThat(learner.candidates(locator, taught, 0, new StackPosition(1, 1, 1, 0), Task.silent()))
        .filteredOn(hit -> hit.score() >= locator.threshold())
        .hasSize(15);
    Finder corrected =
        new FilterFinder(
            file.toString(),
            locator.threshold(),
            List.of(click(61, 99, false), click(180, 100, false), click(40, 40, true)));
    assertThat(find(pictures, corrected))
        .hasSize(14)
        .anyMatch(roi -> roi.contains(40, 40))
        .noneMatch(roi -> roi.contains(60, 100));
    assertThat(find(pictures, corrected.forOtherPictures())).hasSize(15);
  }

  private static Click click(double x, double y, boolean isObject) {
    return new Click("spots", 1, 1, new Point(x, y), isObject);
  }

  private static List<Roi> find(Pictures pictures, Finder finder) {
    return pictures.read(0, picture -> finder.numbered(picture, Task.silent()));
  }
}

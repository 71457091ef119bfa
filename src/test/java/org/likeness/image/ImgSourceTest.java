package org.likeness.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import net.imglib2.img.array.ArrayImgs;
import net.imglib2.view.Views;
import org.junit.jupiter.api.Test;

class ImgSourceTest {
  private static final float[] COUNT = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};

  @Test
  void theThirdAxisOfAGreyImageHoldsItsFramesWhateverItsOrigin() {
    FrameReader frames =
        ImgSource.grey("", Views.translate(ArrayImgs.floats(COUNT, 3, 2, 2), 5, -7, 9)).open();
    assertThat(frames.count()).isEqualTo(2);
    assertThat(frames.read(1).size()).isEqualTo(new Size(3, 2));
    assertThat(frames.read(1).plane(0)).containsExactly(6, 7, 8, 9, 10, 11);
  }

  @Test
  void theThirdAxisOfAColourImageHoldsItsChannels() {
    assertThat(ImgSource.colour("", ArrayImgs.floats(COUNT, 2, 2, 3)).open().read(0).plane(2))
        .containsExactly(8, 9, 10, 11);
  }

  @Test
  void namedAxesMayComeInAnyOrder() {
    Calibration microns = new Calibration(0.5, 0.5, 2, "µm", 0);
    FrameReader frames = ImgSource.of("", ArrayImgs.floats(COUNT, 2, 2, 3), "ZYX", microns).open();
    assertThat(frames.count()).isEqualTo(2);
    assertThat(frames.read(1).plane(0)).containsExactly(1, 5, 9, 3, 7, 11);
    assertThat(frames.read(1).calibration()).isEqualTo(microns);
    assertThatThrownBy(() -> ImgSource.of("cells", ArrayImgs.floats(2, 2), "XX", microns))
        .hasMessageContaining("cells has 2 dimensions");
  }

  @Test
  void theValuesOfALabelImageAreMarksWithMasks() {
    long[] labels = {7, 7, 0, 0, 7, 20_000_001, 0, 0, 20_000_000};
    assertThat(Labels.marks(ArrayImgs.longs(labels, 3, 3)))
        .extracting(Mark::track, Mark::box, mark -> mark.mask().orElseThrow().area())
        .containsExactly(
            tuple(7, new Box(0, 0, 2, 2), 3),
            tuple(20_000_000, new Box(2, 2, 1, 1), 1),
            tuple(20_000_001, new Box(2, 1, 1, 1), 1));
  }

  @Test
  void eachConnectedAreaOfAMaskIsAMark() {
    assertThat(Labels.marks(ArrayImgs.ints(new int[] {1, 0, 0, 1, 0, 1, 0, 0}, 4, 2)))
        .extracting(Mark::box)
        .containsExactly(new Box(0, 0, 2, 2), new Box(3, 0, 1, 1));
  }

  @Test
  void otherAxesAreRefused() {
    assertThatThrownBy(() -> ImgSource.colour("cells", ArrayImgs.floats(COUNT, 3, 2, 2)))
        .hasMessageContaining("cells must have");
  }
}

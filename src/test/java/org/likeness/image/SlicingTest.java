package org.likeness.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import net.imglib2.img.array.ArrayImgs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.task.UsageException;

class SlicingTest {
  private static final FrameSource PHOTO =
      FrameSource.of("photo", List.of(new ByteFrame(1, 1, 3, new byte[] {1, 2, 3})));

  /** One pixel, whose value in each channel is the channel's number. */
  private static ImgSource field(int channels) {
    int[] values = IntStream.rangeClosed(1, channels).toArray();
    return ImgSource.of(
        "field " + channels, ArrayImgs.ints(values, 1, 1, channels), "XYC", Calibration.NONE);
  }

  private static Slicing slicing(String channel) {
    return Slicing.stored(null, channel);
  }

  private static String shown(FrameSource source) {
    Frame frame = source.open().read(0);
    StringBuilder text = new StringBuilder(frame.isColour() ? "colour " : "");
    for (int channel = 0; channel < frame.channels(); channel++) {
      text.append((int) frame.at(channel, 0, 0));
    }
    return text.toString();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "all|6|123456",
        "all|3|123",
        "3,1|4|31",
        "2-4|4|234",
        "2.0|2|2",
        "picture|3|colour 123",
        "picture|6|1",
        "format-1|2|1"
      })
  void aChoiceGivesTheSameChannelsWhenReadAndWhenApplied(
      String channel, int available, String expected) {
    FrameSource read = field(available).sliced(slicing(channel));
    assertThat(shown(read)).isEqualTo(expected);
    assertThat(shown(slicing(channel).applyTo(field(available)))).isEqualTo(expected);
    assertThat(shown(slicing(channel).applyTo(read))).isEqualTo(expected);
    assertThat(shown(slicing(channel).applyTo(read.holding(List.of(read.open().read(0))))))
        .isEqualTo(expected);
  }

  @Test
  void onlyFormat1TakesChannelsForFramesUnasked() {
    assertThat(field(6).open().count()).isEqualTo(1);
    assertThat(field(6).sliced(Slicing.stored(null, null)).open().count()).isEqualTo(6);
    FrameSource asked = field(6).sliced(new Slicing(Axis.C, Channels.ALL));
    assertThat(asked.open().count()).isEqualTo(6);
    assertThat(Slicing.sharedBy(List.of(asked))).isEqualTo(new Slicing(Axis.C, Channels.PICTURE));
  }

  @Test
  void aTrainingRemembersItsChannelsAndRefusesProbesThatLackThem() {
    Slicing trained = Slicing.sharedBy(List.of(field(3), field(3)));
    assertThat(trained.keys()).isEqualTo(" channel=1,2,3");
    assertThat(shown(trained.applyTo(field(4)))).isEqualTo("123");
    assertThat(shown(trained.applyTo(PHOTO))).isEqualTo("123");
    assertThat(shown(trained.applyTo(field(4).sliced(slicing("4,2,1"))))).isEqualTo("421");
    assertThatThrownBy(() -> shown(trained.applyTo(field(2))))
        .hasMessageContaining("field 2 has 2 channels");
    assertThatThrownBy(() -> shown(trained.applyTo(field(4).sliced(slicing("4")))))
        .hasMessageContaining("trained on 3");
  }

  @Test
  void greyAndColourMixButOtherChannelsMustMatch() {
    assertThat(Slicing.sharedBy(List.of(field(1), PHOTO, field(3))).channels())
        .isEqualTo(Channels.PICTURE);
    assertThatThrownBy(() -> Slicing.sharedBy(List.of(field(2), field(4))))
        .hasMessageContaining("field 4 has 4 channels, and field 2 has 2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "0", "1,1", "3-2", "red", "1,", "1.5", "-1"})
  void otherTextIsRefused(String text) {
    assertThatThrownBy(() -> Channels.parse(text)).isInstanceOf(UsageException.class);
  }
}

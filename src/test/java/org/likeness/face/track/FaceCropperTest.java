package org.likeness.face.track;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.face.detect.Alignment;
import org.likeness.face.detect.Effort;
import org.likeness.face.detect.Face;
import org.likeness.face.detect.FaceFinder;
import org.likeness.face.detect.Framing;
import org.likeness.face.detect.Pyramid;
import org.likeness.face.identify.FaceNetwork;
import org.likeness.image.Box;
import org.likeness.image.ByteFrame;
import org.likeness.image.Chip;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.Homography;
import org.likeness.image.Point;
import org.likeness.image.Resampler;
import org.likeness.image.Sighting;
import org.likeness.image.Size;
import org.likeness.image.Track;
import org.likeness.image.Warper;
import org.likeness.task.Task;
import org.likeness.testing.Photos;

class FaceCropperTest {
  private static final FaceCropper CROPPER = Photos.cropper(FaceNetwork.DEFAULT);

  private static Chip onlyChip(Frame frame) {
    List<Track> tracks = Photos.tracks(List.of(frame));
    assertThat(tracks).hasSize(1);
    return tracks.get(0).chips().get(0);
  }

  private static Frame turned(Frame frame, double degrees) {
    Point middle = new Point(frame.width() / 2.0, frame.height() / 2.0);
    return Warper.warp(
        frame, Homography.similarity(middle, middle, 1, Math.toRadians(degrees)), frame.size());
  }

  @ParameterizedTest
  @CsvSource({"1, 3", "2, 3", "3, 3", "4, 4", "5, 5", "6, 4"})
  void findsEveryoneInAGroupPhotoLargestFirst(int photo, int people) {
    assertThat(Photos.tracks(List.of(Photos.group(photo))))
        .hasSize(people)
        .map(track -> -track.path().get(0).box().area())
        .isSorted();
  }

  @Test
  void findsASmallFaceInALargePhoto() {
    Frame photo =
        Photos.scene(new Size(4000, 3000), Map.of(new Point(3100, 700), Photos.portrait(1, 140)));
    Box box = onlyChip(photo).place().box();
    assertThat(new Point(box.centreX(), box.centreY()).distance(new Point(3170, 770)))
        .isLessThan(20);
  }

  @Test
  void findsSmallFacesBesideALargeOne() {
    Map<Point, Frame> people =
        Map.of(
            new Point(20, 60), Photos.portrait(0, 600),
            new Point(700, 200), Photos.portrait(1, 70),
            new Point(1100, 500), Photos.portrait(2, 70));
    assertThat(Photos.tracks(List.of(Photos.scene(new Size(1280, 720), people)))).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void setsEveryQuarterTurnUpright(int turns) {
    for (int person = 0; person < 3; person++) {
      Frame portrait = Photos.portrait(person, 300);
      Chip turned = onlyChip(Photos.quarterTurned(portrait, turns));
      assertThat(Photos.cosine(onlyChip(portrait).picture(), turned.picture())).isGreaterThan(0.9);
    }
  }

  @Test
  void findsAFaceThatFillsItsFrame() {
    Frame portrait = Photos.portrait(1, 400);
    Box face = onlyChip(portrait).place().box();
    Box tight = Box.around(face.centreX(), face.centreY(), 0.75 * face.width(), 0.9 * face.width());
    assertThat(Photos.tracks(List.of(Resampler.cut(portrait, tight, new Size(100, 120)))))
        .hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(doubles = {-60, -30, 25, 90, 180})
  void setsATiltedHeadUpright(double degrees) {
    Frame portrait = Photos.portrait(1, 300);
    assertThat(
            Photos.cosine(
                onlyChip(portrait).picture(), onlyChip(turned(portrait, degrees)).picture()))
        .isGreaterThan(0.985);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void setsUpsideDownFacesUpright(int photo) {
    Pyramid pyramid = Pyramid.of(turned(Photos.group(photo), 180));
    assertThat(FaceFinder.findAll(pyramid, Effort.THOROUGH, Task.silent()))
        .isNotEmpty()
        .allMatch(face -> Math.cos(face.pose().roll()) < 0);
  }

  static Stream<Named<DoubleUnaryOperator>> copies() {
    return Stream.of(
        Named.of("12-bit", value -> Math.round(value * 4095 / 255)),
        Named.of("float", value -> value / 255),
        Named.of("an eighth as bright", value -> value / 8));
  }

  @ParameterizedTest
  @MethodSource("copies")
  void givesACopyInAnotherRangeTheSameAnswer(DoubleUnaryOperator copy) {
    Frame portrait = Photos.portrait(0, 400);
    Chip original = onlyChip(portrait);
    Chip copied = onlyChip(Photos.map(portrait, copy));
    assertThat(copied.place().box().overlap(original.place().box())).isGreaterThan(0.99);
    assertThat(Photos.cosine(copied.picture(), original.picture())).isGreaterThan(0.999);
  }

  @Test
  void looksPastSamplesThatAreNotNumbers() {
    Frame grey = new FloatFrame(200, 200, Photos.portrait(1, 200).grey());
    Random random = new Random(1);
    Frame holed = Photos.map(grey, value -> random.nextInt(200) == 0 ? Double.NaN : value);
    assertThat(Photos.cosine(onlyChip(holed).picture(), onlyChip(grey).picture()))
        .isGreaterThan(0.98);
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "1, 900", "3000, 2", "64, 64", "640, 480"})
  void findsNoFaceInNoiseOrInAFlatFrame(int width, int height) {
    byte[] noise = new byte[width * height];
    new Random(width).nextBytes(noise);
    Frame frame = new ByteFrame(width, height, 1, noise);
    assertThat(Photos.tracks(List.of(frame))).isEmpty();
    assertThat(FaceCropper.showsFace(Photos.map(frame, value -> 5), Task.silent())).isFalse();
  }

  @Test
  void ratesABlurredFaceBelowASharpOne() {
    Frame sharp = Photos.portrait(1, 300);
    Frame blurred = Resampler.resize(Resampler.resize(sharp, new Size(40, 40)), sharp.size());
    assertThat(onlyChip(sharp).quality()).isBetween(0.6, 1.0);
    assertThat(onlyChip(blurred).quality())
        .isPositive()
        .isLessThan(0.8 * onlyChip(sharp).quality());
  }

  @ParameterizedTest
  @EnumSource(Alignment.class)
  void turnsTheChipOnlyIfAskedToAlign(Alignment alignment) {
    Pyramid pyramid = Pyramid.of(turned(Photos.portrait(1, 300), 25));
    Face face = FaceFinder.findAll(pyramid, Effort.QUICK, Task.silent()).get(0);
    Pyramid chip =
        Pyramid.of(new Framing(new Size(160, 200), alignment).cut(pyramid.frame(), face));
    Face inChip = FaceFinder.findAll(chip, Effort.QUICK, Task.silent()).get(0);
    double expected = alignment == Alignment.NONE ? face.pose().roll() : 0;
    assertThat(inChip.pose().roll()).isCloseTo(expected, within(0.06));
  }

  @Test
  void alignsTheFaceUnderAMarkedBoxOrPoint() {
    Frame expected = onlyChip(Photos.portrait(1, 400)).picture();
    for (Box box : List.of(Box.around(1200, 340, 260, 300), new Box(1210, 330, 0, 0))) {
      Sighting marked = new Sighting(4, box);
      Chip chip = CROPPER.cutMarked(Photos.group(3), marked, Task.silent()).orElseThrow();
      assertThat(chip.place()).isEqualTo(marked);
      assertThat(Photos.cosine(chip.picture(), expected)).isGreaterThan(0.99);
    }
  }

  @Test
  void givesNothingForAMarkWithoutAFace() {
    Sighting wall = new Sighting(0, new Box(20, 20, 200, 200));
    assertThat(CROPPER.cutMarked(Photos.group(3), wall, Task.silent())).isEmpty();
  }
}

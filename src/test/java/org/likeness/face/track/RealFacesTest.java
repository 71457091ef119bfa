package org.likeness.face.track;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bytedeco.javacpp.Pointer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.face.detect.Alignment;
import org.likeness.face.detect.Effort;
import org.likeness.face.detect.Face;
import org.likeness.face.detect.FaceFinder;
import org.likeness.face.detect.Framing;
import org.likeness.face.detect.Landmark;
import org.likeness.face.detect.Pyramid;
import org.likeness.face.identify.FaceNetwork;
import org.likeness.image.Cropper;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Point;
import org.likeness.image.Track;
import org.likeness.io.FileSource;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.io.table.CsvRow;
import org.likeness.io.table.CsvTable;
import org.likeness.sequence.MeanDirection;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.likeness.testing.Photos;
import org.likeness.testing.RealData;

/** The figures of docs/results.md. */
class RealFacesTest {
  private static final Task TASK = Task.silent();

  private static List<FileSource> files(String set) {
    InputOptions options = new InputOptions("", "*Ambient*,*.bad", null, 0, "");
    return Inputs.probes(RealData.set(set), false, options, TASK);
  }

  private static List<Frame> frames(FrameSource source) {
    try (FrameReader reader = source.open()) {
      return IntStream.range(0, reader.count()).mapToObj(reader::read).toList();
    }
  }

  private static String person(FileSource file) {
    return file.name().contains("/") ? file.name().split("/")[0] : file.name().substring(0, 5);
  }

  private static Collection<List<FileSource>> people(String set) {
    return files(set).stream()
        .collect(Collectors.groupingBy(RealFacesTest::person, TreeMap::new, Collectors.toList()))
        .values();
  }

  private static List<Frame> stills(Stream<FileSource> files) {
    return files.map(file -> Photos.read(file.path())).toList();
  }

  private static double reported(String what, double value) {
    System.out.println(Text.format("%s: %.4f", what, value));
    return value;
  }

  @Test
  void placesTheEyesOfScannedPortraits() {
    Path set = RealData.set("scrapshots");
    List<Double> errors = new ArrayList<>();
    for (CsvRow row : CsvTable.read(set.resolve("eyes.csv"), "file").rows()) {
      Pyramid pyramid = Pyramid.of(Photos.read(set.resolve(row.text("file"))));
      Point left = new Point(row.number("x1") + 0.5, row.number("y1") + 0.5);
      Point right = new Point(row.number("x2") + 0.5, row.number("y2") + 0.5);
      for (Face face : FaceFinder.findAll(pyramid, Effort.THOROUGH, TASK)) {
        double both =
            face.at(Landmark.LEFT_EYE).distance(left) + face.at(Landmark.RIGHT_EYE).distance(right);
        errors.add(both / 2 / left.distance(right));
      }
    }
    Collections.sort(errors);
    assertThat(reported("scrapshots faces", errors.size())).isBetween(171.0, 173.0);
    assertThat(reported("median eye error", errors.get(errors.size() / 2))).isLessThan(0.045);
  }

  @ParameterizedTest
  @CsvSource({"orl, 1, 1", "caltech, 1, 1", "yale-b, 0.95, 1", "eth80, 0, 0.03", "virus, 0, 0.03"})
  void tellsFacesFromObjects(String set, double least, double most) {
    List<FileSource> all = files(set);
    List<FileSource> sample =
        Arrays.stream(Cropper.evenlySpaced(all.size(), 400)).mapToObj(all::get).toList();
    List<Boolean> shown =
        TASK.map("", sample, file -> FaceCropper.showsFace(Photos.read(file.path()), TASK));
    double share = Collections.frequency(shown, true) / (double) shown.size();
    assertThat(reported(set + " with a face", share)).isBetween(least, most);
  }

  @Test
  void makesOneTrackOfEachClipAndTwoOfEachPair() {
    List<List<Frame>> clips = files("grid").stream().map(RealFacesTest::frames).toList();
    for (List<Frame> first : clips) {
      assertThat(Photos.tracks(first)).map(Photos::frames).containsExactly(Photos.range(0, 75));
      for (List<Frame> second : clips) {
        List<Frame> joined = new ArrayList<>(first.subList(68, 75));
        joined.addAll(second.subList(0, 4));
        assertThat(Photos.tracks(joined))
            .map(track -> track.path().size())
            .isEqualTo(first == second ? List.of(11) : List.of(7, 4));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"orl, 0.9", "caltech, 0.8"})
  void makesOneTrackOfOnePersonsPhotos(String set, double least) {
    double whole =
        people(set).stream()
            .map(photos -> Photos.tracks(stills(photos.stream())))
            .mapToDouble(
                tracks -> tracks.stream().filter(RealFacesTest::isSitter).count() == 1 ? 1 : 0)
            .average()
            .orElseThrow();
    assertThat(reported(set + " stacks in one track", whole)).isGreaterThanOrEqualTo(least);
  }

  /** Some Caltech photos also show small faces in the background. */
  private static boolean isSitter(Track track) {
    return track.path().stream().anyMatch(place -> place.box().width() > 60);
  }

  @ParameterizedTest
  @ValueSource(strings = {"orl", "caltech", "yale-b", "scrapshots"})
  void keepsUnrelatedPortraitsApart(String set) {
    List<Frame> portraits = stills(people(set).stream().map(photos -> photos.get(0)));
    assertThat(Photos.tracks(portraits))
        .hasSizeGreaterThanOrEqualTo(portraits.size())
        .map(Photos::frames)
        .allMatch(frames -> frames.size() == 1);
  }

  @ParameterizedTest
  @CsvSource({"caltech, 0.02", "orl, 0.03", "scrapshots, 0.7", "yale-b, 0.3"})
  void separatesPeopleBestWhenAlignedByTheEyes(String set, double most) {
    RealData.assumeSlowChecks();
    List<FileSource> all = files(set);
    List<FileSource> files =
        Arrays.stream(Cropper.evenlySpaced(all.size(), 450)).mapToObj(all::get).toList();
    assertThat(rejected(set, files, Alignment.EYES))
        .isLessThan(most)
        .isLessThan(rejected(set, files, Alignment.PROJECTIVE));
  }

  /** The share of one person's pairs that score below the top thousandth of two people's. */
  private static double rejected(String set, List<FileSource> files, Alignment alignment) {
    List<List<MeanDirection>> faces =
        TASK.map("", files, file -> describe(file, FaceNetwork.DEFAULT, alignment));
    List<Double> same = new ArrayList<>();
    List<Double> different = new ArrayList<>();
    for (int i = 0; i < files.size(); i++) {
      for (int j = 0; j < i; j++) {
        if (!faces.get(i).isEmpty() && !faces.get(j).isEmpty()) {
          (person(files.get(i)).equals(person(files.get(j))) ? same : different)
              .add(faces.get(i).get(0).cosine(faces.get(j).get(0)));
        }
      }
    }
    different.sort(Comparator.reverseOrder());
    double threshold = different.get(different.size() / 1000);
    double missed = same.stream().filter(score -> score <= threshold).count();
    return reported(set + " rejected with " + alignment, missed / same.size());
  }

  @ParameterizedTest
  @CsvSource({
    "DLIB, EYES, 0.97",
    "DLIB, PROJECTIVE, 0.97",
    "DEFAULT, EYES, 0.9",
    "DEFAULT, PROJECTIVE, 0.9"
  })
  void knowsATurnedHeadFromItsFrontalPicture(
      FaceNetwork network, Alignment alignment, double least) {
    List<FileSource> poses = files("yale-b-poses");
    MeanDirection frontal = describe(poses.get(0), network, alignment).get(0);
    double mean =
        poses.stream()
            .filter(file -> !file.name().contains("P00"))
            .mapToDouble(file -> frontal.cosine(describe(file, network, alignment).get(0)))
            .average()
            .orElseThrow();
    assertThat(reported("turned heads, " + network + " " + alignment, mean)).isGreaterThan(least);
  }

  private static List<MeanDirection> describe(
      FrameSource source, FaceNetwork network, Alignment alignment) {
    List<MeanDirection> faces = new ArrayList<>();
    new FaceCropper(
            new FaceTracking(
                new Framing(network.framing().size(), alignment, network.framing().template()),
                network,
                false))
        .crop(
            source,
            1,
            TASK,
            track -> faces.add(MeanDirection.of(network.describe(track.chips().get(0).picture()))));
    return faces;
  }

  /** One leaked interpreter a call would come to gigabytes; the slack is for the heap to grow. */
  @Test
  void holdsNoMoreNativeMemoryAfterAThousandCalls() {
    RealData.assumeSlowChecks();
    FrameSource photo = FrameSource.of("photo", List.of(Photos.portrait(0, 200)));
    TASK.forEach("", 200, i -> describe(photo, FaceNetwork.DEFAULT, Alignment.EYES));
    System.gc();
    long before = Pointer.physicalBytes();
    TASK.forEach("", 1000, i -> describe(photo, FaceNetwork.DEFAULT, Alignment.EYES));
    System.gc();
    assertThat(reported("megabytes gained", (Pointer.physicalBytes() - before) / 1e6))
        .isLessThan(50);
  }
}

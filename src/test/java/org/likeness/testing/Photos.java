package org.likeness.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.likeness.face.detect.FrameStorage;
import org.likeness.face.identify.FaceNetwork;
import org.likeness.face.track.FaceCropper;
import org.likeness.face.track.FaceTracking;
import org.likeness.image.Box;
import org.likeness.image.ByteFrame;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Homography;
import org.likeness.image.Point;
import org.likeness.image.Resampler;
import org.likeness.image.Sighting;
import org.likeness.image.Size;
import org.likeness.image.Track;
import org.likeness.image.Warper;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.sequence.MeanDirection;
import org.likeness.task.Task;

/** The demonstration photos that the build fetches with the weights, and scenes made from them. */
public final class Photos {
  private static final Map<Integer, Frame> READ = new ConcurrentHashMap<>();

  private Photos() {}

  /** One of the six group photos, from 1. */
  public static Frame group(int number) {
    Path file = Path.of("target", "weights", "sample" + number + ".jpg");
    assumeTrue(Files.exists(file), "needs the photos that the build unpacks");
    return READ.computeIfAbsent(number, key -> read(file));
  }

  /** The first frame of a file. */
  public static Frame read(Path file) {
    try (FrameReader frames = Inputs.sequence(file, InputOptions.DEFAULTS, Task.silent()).open()) {
      return frames.read(0);
    }
  }

  /** One of three different people, alone and in the middle of a square of the given side. */
  public static Frame portrait(int person, int side) {
    Frame photo = group(3);
    Point centre =
        List.of(new Point(770, 410), new Point(1210, 330), new Point(1590, 440)).get(person);
    Box box = Box.around(centre.x(), centre.y(), 400, 400);
    return FrameStorage.bytes(Resampler.cut(photo, box, new Size(side, side)));
  }

  /** A grey scene, with each picture's top left corner at its point. */
  public static Frame scene(Size size, Map<Point, Frame> pictures) {
    byte[] samples = new byte[3 * size.pixels()];
    Arrays.fill(samples, (byte) 110);
    pictures.forEach(
        (corner, picture) -> {
          int length = 3 * picture.width();
          for (int y = 0; y < picture.height(); y++) {
            int start = 3 * (((int) corner.y() + y) * size.width() + (int) corner.x());
            System.arraycopy(((ByteFrame) picture).samples(), y * length, samples, start, length);
          }
        });
    return new ByteFrame(size.width(), size.height(), 3, samples);
  }

  /** An 8-bit picture, turned clockwise. */
  public static Frame quarterTurned(Frame frame, int turns) {
    Size size = turns % 2 == 0 ? frame.size() : new Size(frame.height(), frame.width());
    Homography toFrame =
        Homography.similarity(
            new Point(size.width() / 2.0, size.height() / 2.0),
            new Point(frame.width() / 2.0, frame.height() / 2.0),
            1,
            -turns * Math.PI / 2);
    return FrameStorage.bytes(Warper.warp(frame, toFrame, size));
  }

  /** A float copy with every sample changed. */
  public static Frame map(Frame frame, DoubleUnaryOperator change) {
    float[][] planes = new float[frame.channels()][];
    for (int channel = 0; channel < planes.length; channel++) {
      planes[channel] = frame.plane(channel).clone();
      for (int i = 0; i < planes[channel].length; i++) {
        planes[channel][i] = (float) change.applyAsDouble(planes[channel][i]);
      }
    }
    return new FloatFrame(frame.width(), frame.height(), planes);
  }

  /** The tracks of some frames, cut as the descriptor network wants them. */
  public static List<Track> tracks(List<Frame> frames, int mostChips, Task task) {
    List<Track> tracks = new ArrayList<>();
    cropper(FaceNetwork.DEFAULT)
        .crop(FrameSource.of("frames", frames), mostChips, task, tracks::add);
    return tracks;
  }

  public static FaceCropper cropper(FaceNetwork network) {
    return new FaceCropper(new FaceTracking(network.framing(), network, false));
  }

  public static List<Track> tracks(List<Frame> frames) {
    return tracks(frames, 5, Task.silent());
  }

  /** The frames that a track runs through. */
  public static List<Integer> frames(Track track) {
    return track.path().stream().map(Sighting::frame).toList();
  }

  public static List<Integer> range(int from, int to) {
    return IntStream.range(from, to).boxed().toList();
  }

  /** The cosine between the descriptors of two chips. */
  public static double cosine(Frame first, Frame second) {
    return MeanDirection.of(FaceNetwork.DEFAULT.describe(first))
        .cosine(MeanDirection.of(FaceNetwork.DEFAULT.describe(second)));
  }
}

package org.likeness.face.detect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.face.detect.Detector.Detection;
import org.likeness.image.Point;
import org.likeness.task.Task;

/** Searches a frame: the detectors propose faces, and the mesh confirms and refines them. */
public final class FaceFinder {
  /** The mesh's log-odds that keep a face in its track, and those that need no second opinion. */
  private static final double LEAST_PRESENCE = 0;

  private static final double SURE_PRESENCE = 12;

  /** The detector's probability from which the mesh need only not object. */
  private static final double SURE_DETECTION = 0.8;

  /** The log-odds that make up for a detector's probability that is lower by 1. */
  private static final double PRESENCE_PER_DOUBT = 27;

  /** The overlap and the tilt, in radians, within which a first fit of the mesh is final. */
  private static final double WELL_PLACED = 0.75;

  private static final double UPRIGHT = 0.15;

  /** Log-odds from which a second fit does not recover. */
  private static final double ABSENT = -8;

  /** The mesh reaches about 15 on a face that is upside down, and over 20 on an ordinary one. */
  private static final double UPRIGHT_PRESENCE = 16;

  /** How much wider than a doubtful face the square is in which it is searched for again. */
  private static final double SURROUNDINGS = 2.5;

  /** A face that fills its frame is found once the frame is set in a square this much wider. */
  private static final double PADDING = 1.6;

  /** In a square of so few pixels, only a face that takes up much of it can be recognised. */
  private static final int SMALL_SQUARE = 200;

  /** The share of a square from which a face is within the range of both detectors. */
  private static final double LARGE_FACE = 0.25;

  private static final double TILE_SHRINK = 2.5;
  private static final double TILE_OVERLAP = 0.25;
  private static final int SMALLEST_TILE = 192;

  /** Tiles of this many pixels are always searched: they show faces large enough to recognise. */
  private static final int ROUTINE_TILE = 600;

  /** A face below this share of a view suggests others that the view is too coarse for. */
  private static final double SMALL_FACE = 0.1;

  private static final double[] TURNS = {-45, 45, -90, 90, 180};

  private final Pyramid pyramid;
  private final Task task;
  private final List<Face> faces = new ArrayList<>();

  private FaceFinder(Pyramid pyramid, Task task) {
    this.pyramid = pyramid;
    this.task = task;
  }

  /** All faces, the largest first. */
  public static List<Face> findAll(Pyramid pyramid, Effort effort, Task task) {
    FaceFinder finder = new FaceFinder(pyramid, task);
    finder.searchUpright(pyramid.whole());
    finder.searchTiles(effort);
    if (effort == Effort.THOROUGH) {
      finder.searchTurned(pyramid.whole());
    }
    return finder.largestFirst();
  }

  /** The faces that take up a good part of {@code square}, the largest first. */
  public static List<Face> findIn(Pyramid pyramid, FaceEstimate square, Effort effort, Task task) {
    FaceFinder finder = new FaceFinder(pyramid, task);
    finder.searchUpright(square);
    if (effort == Effort.THOROUGH) {
      finder.searchTurned(square);
    }
    return finder.largestFirst();
  }

  /** Whether the mesh, started where a face was a frame earlier, has found one. */
  public static boolean isStillThere(Pyramid pyramid, Face face) {
    return isPresent(pyramid, face, LEAST_PRESENCE);
  }

  public static boolean isSure(Face face) {
    return face.presence() >= SURE_PRESENCE;
  }

  /** Whether the mesh is sure of a face, and found it where it was told to look. */
  public static boolean hasSettled(FaceEstimate guess, Face face) {
    return isSure(face)
        && face.pose().box().overlap(guess.box()) > WELL_PLACED
        && Math.abs(Math.IEEEremainder(face.pose().roll() - guess.roll(), 2 * Math.PI)) < UPRIGHT;
  }

  private static boolean isPresent(Pyramid pyramid, Face face, double leastPresence) {
    return face.presence() > leastPresence && pyramid.contains(face.at(Landmark.NOSE_BASE));
  }

  private void searchUpright(FaceEstimate square) {
    // The second detector can add little once the first has found a face of the size that it
    // covers.
    boolean small = square.side() <= SMALL_SQUARE;
    confirm((small ? Detector.NEAR : Detector.FAR).detect(pyramid, square));
    if (faces.stream().noneMatch(face -> face.pose().side() > LARGE_FACE * square.side())) {
      confirm((small ? Detector.FAR : Detector.NEAR).detect(pyramid, square));
    }
    if (faces.isEmpty()) {
      FaceEstimate padded = new FaceEstimate(square.centre(), PADDING * square.side(), 0);
      confirm(Detector.NEAR.detectInShade(pyramid, padded));
    }
  }

  private void searchTiles(Effort effort) {
    double side = pyramid.whole().side();
    while (side / TILE_SHRINK >= SMALLEST_TILE && isWorthTiling(side, effort)) {
      side /= TILE_SHRINK;
      confirm(
          task
              .map("Searching for faces", tiles(side), tile -> Detector.FAR.detect(pyramid, tile))
              .stream()
              .flatMap(List::stream)
              .toList());
    }
  }

  private boolean isWorthTiling(double side, Effort effort) {
    return side / TILE_SHRINK >= ROUTINE_TILE
        || (effort == Effort.THOROUGH
            && (faces.isEmpty()
                || faces.stream().anyMatch(face -> face.pose().side() < SMALL_FACE * side)));
  }

  private List<FaceEstimate> tiles(double side) {
    List<FaceEstimate> tiles = new ArrayList<>();
    for (double y : tileCentres(pyramid.frame().height(), side)) {
      for (double x : tileCentres(pyramid.frame().width(), side)) {
        tiles.add(new FaceEstimate(new Point(x, y), side, 0));
      }
    }
    return tiles;
  }

  private static double[] tileCentres(int extent, double side) {
    int steps = (int) Math.ceil((extent - side) / ((1 - TILE_OVERLAP) * side) - 1e-9);
    return steps <= 0
        ? new double[] {extent / 2.0}
        : IntStream.rangeClosed(0, steps)
            .mapToDouble(i -> side / 2 + i * (extent - side) / steps)
            .toArray();
  }

  private void searchTurned(FaceEstimate square) {
    for (int i = 0; i < TURNS.length && faces.isEmpty(); i++) {
      FaceEstimate turned =
          new FaceEstimate(square.centre(), square.side(), Math.toRadians(TURNS[i]));
      confirm(Detector.FAR.detect(pyramid, turned));
    }
  }

  private void confirm(List<Detection> proposed) {
    List<Detection> surestFirst = new ArrayList<>(proposed);
    surestFirst.sort(Comparator.comparingDouble(Detection::confidence).reversed());
    for (Detection detection : surestFirst) {
      task.checkCancelled();
      if (isNew(detection.pose())) {
        Face face = rightWayUp(fit(detection.pose()));
        double doubt = Math.max(0, SURE_DETECTION - detection.confidence());
        double least = LEAST_PRESENCE + PRESENCE_PER_DOUBT * doubt;
        if (isPresent(pyramid, face, least) && isNew(face.pose())) {
          faces.add(face);
        }
      }
    }
  }

  /** The mesh is at its best on a face that is well placed in its view, so it may run twice. */
  private Face fit(FaceEstimate guess) {
    Face first = Mesh.fit(pyramid, guess);
    return hasSettled(guess, first) || first.presence() < ABSENT
        ? first
        : Mesh.fit(pyramid, first.pose());
  }

  /** The detectors propose an upside-down face as an upright one, and the mesh half agrees. */
  private Face rightWayUp(Face face) {
    if (face.presence() >= UPRIGHT_PRESENCE || face.presence() < ABSENT) {
      return face;
    }
    FaceEstimate pose = face.pose();
    // The mesh alone would settle on a part of the face: the wrong fit is off its centre.
    FaceEstimate around =
        new FaceEstimate(pose.centre(), SURROUNDINGS * pose.side(), pose.roll() + Math.PI);
    return Detector.NEAR.detect(pyramid, around).stream()
        .filter(detection -> detection.pose().coincides(pose))
        .findFirst()
        .map(detection -> fit(detection.pose()))
        .filter(turned -> isSure(turned) && turned.presence() > face.presence())
        .orElse(face);
  }

  private boolean isNew(FaceEstimate pose) {
    return faces.stream().noneMatch(face -> face.pose().coincides(pose));
  }

  private List<Face> largestFirst() {
    return faces.stream().sorted(Comparator.comparingDouble(face -> -face.pose().side())).toList();
  }
}

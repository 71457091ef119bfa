package org.likeness.face.detect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.likeness.face.detect.Detector.Detection;
import org.likeness.task.Task;

/** Searches a frame: the detectors propose faces, and the mesh confirms and refines them. */
public final class FaceFinder {
  /** The mesh's log-odds that keep a face in its track, and those that need no second opinion. */
  private static final double LEAST_PRESENCE = 0;

  private static final double SURE_PRESENCE = 12;

  /** The detector's probability from which the mesh need only not object. */
  private static final double SURE_DETECTION = 0.8;

  /** The least that a face reaches in a close and upright view of it. */
  private static final double CLEAR_DETECTION = 0.6;

  /** Where both detectors reach this probability at one place, the mesh need only not object. */
  private static final double LIKELY_DETECTION = 0.5;

  private static final double SAME_PLACE = 0.4;

  /** The log-odds that make up for a detector's probability that is lower by 1. */
  private static final double PRESENCE_PER_DOUBT = 27;

  /** The overlap and the tilt, in radians, within which a first fit of the mesh is final. */
  private static final double WELL_PLACED = 0.75;

  private static final double UPRIGHT = 0.15;

  /** Log-odds from which a second fit does not recover. */
  private static final double ABSENT = -8;

  /** The mesh reaches about 15 on a face that is upside down, and over 20 on an ordinary one. */
  private static final double UPRIGHT_PRESENCE = 16;

  private static final double CLEARLY_BETTER = 6;

  /** How much wider than a doubtful face the square is in which it is searched for again. */
  private static final double SURROUNDINGS = 2.5;

  /** A face that fills its frame is found once the frame is set in a square this much wider. */
  private static final double PADDING = 1.6;

  /** In a square of so few pixels, only a face that takes up much of it can be recognised. */
  private static final int SMALL_SQUARE = 200;

  /** The share of a square from which a face is within the range of both detectors. */
  private static final double LARGE_FACE = 0.25;

  private static final double TILE_SHRINK = 2.5;
  private static final double WORTHWHILE_SHRINK = 1.25;
  private static final int SMALLEST_TILE = 192;

  /** Tiles of this many pixels are always searched: they show faces large enough to recognise. */
  private static final int ROUTINE_TILE = 600;

  /** A thorough search always comes down to views of about this side. */
  private static final int FINE_TILE = 520;

  /** In a view of more pixels, faces that could be recognised leave only hints. */
  private static final int COARSE_VIEW = 400;

  private static final int MOST_CLOSER_LOOKS = 8;

  /** The most fine tiles along a side, which bounds the work on a very large photo. */
  private static final int FINE_TILES = 5;

  /** A view is too coarse to be relied on for faces below this share of it. */
  private static final double SMALL_FACE = 0.1;

  /** A face that leans further than this, in radians, may be a poor fit to one on its side. */
  private static final double TILTED = 0.45;

  private static final double[] TURNS = {90, -90, 180, 45, -45};
  private static final double[] QUARTER_TURNS = {90, -90, 180};

  private final Pyramid pyramid;
  private final Effort effort;
  private final Task task;
  private final List<Face> faces = new ArrayList<>();

  private FaceFinder(Pyramid pyramid, Effort effort, Task task) {
    this.effort = effort;
    this.pyramid = pyramid;
    this.task = task;
  }

  /** All faces, the largest first. */
  public static List<Face> findAll(Pyramid pyramid, Effort effort, Task task) {
    FaceFinder finder = new FaceFinder(pyramid, effort, task);
    finder.searchUpright(pyramid.whole());
    finder.searchTiles();
    if (effort == Effort.THOROUGH) {
      finder.searchTurned(pyramid.whole());
      finder.searchCloseUp(pyramid.whole());
    }
    return finder.largestFirst();
  }

  /** The faces that take up a good part of {@code square}, the largest first. */
  public static List<Face> findIn(Pyramid pyramid, FaceEstimate square, Effort effort, Task task) {
    FaceFinder finder = new FaceFinder(pyramid, effort, task);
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
    List<Detection> first = (small ? Detector.NEAR : Detector.FAR).detect(pyramid, square);
    confirm(first);
    if (faces.stream().noneMatch(face -> face.pose().side() > LARGE_FACE * square.side())) {
      confirm((small ? Detector.FAR : Detector.NEAR).detect(pyramid, square));
    }
    if (faces.isEmpty()) {
      FaceEstimate padded = new FaceEstimate(square.centre(), PADDING * square.side(), 0);
      confirm(Detector.NEAR.detectInShade(pyramid, padded));
    }
    lookCloser(first, square.side());
  }

  private void searchTiles() {
    double side = pyramid.whole().side();
    double fine = Math.max(FINE_TILE, side / FINE_TILES);
    while (side / TILE_SHRINK >= SMALLEST_TILE) {
      if (isWorthTiling(side)) {
        side /= TILE_SHRINK;
      } else if (effort == Effort.THOROUGH && side > WORTHWHILE_SHRINK * fine) {
        side = fine;
      } else {
        return;
      }
      searchTiles(side);
    }
  }

  private void searchTiles(double side) {
    List<FaceEstimate> tiles = Tiles.covering(pyramid.frame().size(), side);
    List<List<Detection>> found =
        task.map("Searching for faces", tiles, tile -> Detector.FAR.detect(pyramid, tile));
    confirm(found.stream().flatMap(List::stream).toList());
    found.forEach(inTile -> lookCloser(inTile, side));
  }

  /** Enlarges the small proposals of a view that were not confirmed. It costs less than tiles. */
  private void lookCloser(List<Detection> proposed, double viewSide) {
    if (effort == Effort.THOROUGH && viewSide > COARSE_VIEW) {
      List<FaceEstimate> places =
          proposed.stream()
              .map(Detection::pose)
              .filter(pose -> pose.side() < SMALL_FACE * viewSide && isNew(pose))
              .limit(MOST_CLOSER_LOOKS)
              .toList();
      for (Detection close : places.stream().flatMap(place -> detectAgain(place, 0)).toList()) {
        add(fit(close.pose()), SURE_PRESENCE);
      }
    }
  }

  private boolean isWorthTiling(double side) {
    return side / TILE_SHRINK >= ROUTINE_TILE
        || (effort == Effort.THOROUGH
            && (faces.isEmpty()
                || faces.stream().anyMatch(face -> face.pose().side() < SMALL_FACE * side)));
  }

  private void searchTurned(FaceEstimate square) {
    for (int i = 0; i < TURNS.length && faces.isEmpty(); i++) {
      FaceEstimate turned =
          new FaceEstimate(square.centre(), square.side(), Math.toRadians(TURNS[i]));
      confirm(Detector.FAR.detect(pyramid, turned));
    }
  }

  /** The mesh is never sure of a face in harsh light that overflows its frame. */
  private void searchCloseUp(FaceEstimate square) {
    if (faces.isEmpty()) {
      for (Detection near : clearIn(Detector.NEAR, square, PADDING)) {
        if (clearIn(Detector.FAR, square, 2 * PADDING).stream()
            .anyMatch(far -> far.pose().box().overlap(near.pose().box()) > SAME_PLACE)) {
          add(fit(near.pose()), LEAST_PRESENCE);
        }
      }
    }
  }

  private List<Detection> clearIn(Detector detector, FaceEstimate square, double padding) {
    FaceEstimate padded = new FaceEstimate(square.centre(), padding * square.side(), 0);
    return detector.detectInShade(pyramid, padded).stream()
        .filter(found -> found.confidence() > LIKELY_DETECTION)
        .toList();
  }

  private void confirm(List<Detection> proposed) {
    List<Detection> surestFirst = new ArrayList<>(proposed);
    surestFirst.sort(Comparator.comparingDouble(Detection::confidence).reversed());
    for (Detection detection : surestFirst) {
      task.checkCancelled();
      if (!detection.isHint() && isNew(detection.pose())) {
        Face face = rightWayUp(fit(detection.pose()));
        double doubt = Math.max(0, SURE_DETECTION - detection.confidence());
        add(face, LEAST_PRESENCE + PRESENCE_PER_DOUBT * doubt);
      }
    }
  }

  private void add(Face face, double leastPresence) {
    if (isPresent(pyramid, face, leastPresence) && isNew(face.pose())) {
      faces.add(face);
    }
  }

  /** The mesh is at its best on a face that is well placed in its view, so it may run twice. */
  private Face fit(FaceEstimate guess) {
    Face first = Mesh.fit(pyramid, guess);
    return hasSettled(guess, first) || first.presence() < ABSENT
        ? first
        : Mesh.fit(pyramid, first.pose());
  }

  /**
   * The detectors propose a face that is on its side or upside down as a roughly upright one, and
   * the mesh half agrees. So a doubtful or tilted face is searched for at the other quarter turns.
   */
  private Face rightWayUp(Face face) {
    boolean tilted = Math.cos(face.pose().roll()) < Math.cos(TILTED);
    if ((face.presence() >= UPRIGHT_PRESENCE && !tilted) || face.presence() < ABSENT) {
      return face;
    }
    // A beard can pass for hair, so an upright face gives way only to a clearly better fit.
    double better = Math.min(UPRIGHT_PRESENCE, face.presence() + CLEARLY_BETTER);
    double least = tilted ? SURE_PRESENCE : Math.max(SURE_PRESENCE, better);
    Face best =
        Arrays.stream(QUARTER_TURNS)
            .boxed()
            .flatMap(turn -> detectAgain(face.pose(), Math.toRadians(turn)))
            .max(Comparator.comparingDouble(Detection::confidence))
            .map(detection -> fit(detection.pose()))
            .filter(turned -> turned.presence() > Math.max(least, face.presence()))
            .orElse(face);
    return tilted && isSure(best) ? fit(best.pose()) : best;
  }

  /**
   * The clear proposals for a place in a close view of it, upright at the given roll. The mesh
   * alone would settle on a part of a face whose place is only roughly known.
   */
  private Stream<Detection> detectAgain(FaceEstimate place, double roll) {
    FaceEstimate around = new FaceEstimate(place.centre(), SURROUNDINGS * place.side(), roll);
    return Detector.NEAR.detect(pyramid, around).stream()
        .filter(found -> found.confidence() > CLEAR_DETECTION && found.pose().coincides(place))
        .filter(found -> Math.cos(found.pose().roll() - roll) > Math.cos(Math.PI / 4));
  }

  private boolean isNew(FaceEstimate pose) {
    return faces.stream().noneMatch(face -> face.pose().coincides(pose));
  }

  private List<Face> largestFirst() {
    return faces.stream().sorted(Comparator.comparingDouble(face -> -face.pose().side())).toList();
  }
}

package org.likeness.locate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.image.Box;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Point;
import org.likeness.image.Size;
import org.likeness.locate.marked.HitTally;
import org.likeness.locate.marked.PeakScores;
import org.likeness.locate.round.RoundLearner;
import org.likeness.locate.scan.Pose;
import org.likeness.locate.scan.ScaledPicture;
import org.likeness.task.Task;
import org.likeness.task.UsageException;

/**
 * Learns from clicks in one picture again and again. It keeps the picture's planes, so that a
 * further click is quick. For one thread at a time.
 */
public final class LiveLocator {
  /**
   * What the clicks so far give.
   *
   * @param candidates every place that a threshold could make a hit, best first. Those at negatives
   *     are left out, and each mark is among them with a score of 1
   */
  public record Proposal(LocatorFit fit, List<Hit> candidates) {
    /** The hits at a threshold, such as the locator's own or that of a slider. */
    public List<Hit> hits(double threshold) {
      return candidates.stream().takeWhile(hit -> hit.score() >= threshold).toList();
    }
  }

  /** The score of the faintest candidates, and so the low end of a slider. */
  public static final double LEAST_SCORE = PeakScores.LEAST_SCORE;

  /** A fit looks at two units, and the next one often at the same. */
  private static final int MOST_KEPT = 2;

  private final FrameSource source;
  private final Frame picture;
  private final LocatorRecipe recipe;
  private final RoundLearner roundLearner = new RoundLearner(MOST_KEPT);

  /** Learns in one frame of a source, which is read now. */
  public LiveLocator(FrameSource source, int frame, LocatorRecipe recipe) {
    try (FrameReader frames = source.open()) {
      picture = frames.read(frame);
    }
    this.source = source.holding(List.of(picture));
    this.recipe = recipe;
  }

  /**
   * Learns from all the clicks so far.
   *
   * @param marks at least one place on an object
   * @param negatives places of false hits
   */
  public Proposal learn(List<Point> marks, List<Point> negatives, Task task) {
    if (marks.isEmpty()) {
      throw new UsageException("No object is marked. Click the middle of a few.");
    }
    ExampleSource marked =
        new ExampleSource(source.withMarks(asMarks(marks)), asMarks(negatives), List.of());
    // A template of one or two marks fits little else, and a person who clicks wants to see more.
    LocatorRecipe now =
        recipe.symmetry() == null && marks.size() < FilterChoice.LEAST_MARKS
            ? recipe.withSymmetry(Symmetry.ROUND)
            : recipe;
    LocatorFit fit = new LocatorLearner(now, roundLearner).fit(List.of(marked), task);
    Locator locator = fit.locator();
    List<Hit> found =
        fit.peaksIn(picture.size())
            .map(
                peaks ->
                    peaks.stream()
                        .map(peak -> locator.hit(peak, ScaledPicture.of(picture)))
                        .toList())
            .orElseGet(() -> locator.withThreshold(LEAST_SCORE).locate(picture, task));
    List<Point> clicks = new ArrayList<>(marks);
    clicks.addAll(negatives);
    Size object = locator.object();
    int[] pairs =
        HitTally.pair(
            clicks,
            found.stream().map(Hit::centre).toList(),
            Math.min(object.width(), object.height()) / 2.0);
    BitSet clicked = new BitSet();
    Arrays.stream(pairs).filter(hit -> hit >= 0).forEach(clicked::set);
    List<Hit> candidates = new ArrayList<>();
    marks.forEach(
        mark -> candidates.add(new Hit(mark, 1, Pose.UPRIGHT, object.width(), object.height())));
    IntStream.range(0, found.size())
        .filter(i -> !clicked.get(i) && found.get(i).score() >= LEAST_SCORE)
        .forEach(i -> candidates.add(found.get(i)));
    return new Proposal(fit, List.copyOf(candidates));
  }

  private static List<Mark> asMarks(List<Point> places) {
    return places.stream()
        .map(place -> new Mark(0, 0, new Box(place.x(), place.y(), 0, 0)))
        .toList();
  }
}

package org.likeness.locate;

import java.util.List;
import org.likeness.image.Point;
import org.likeness.locate.marked.HitTally;
import org.likeness.locate.marked.PeakScores;
import org.likeness.locate.marked.TestedFilter;
import org.likeness.locate.scan.PointGrid;

/**
 * Chooses between a template and a round filter. The round one copes with more, so it is taken
 * unless the marked pictures speak for the template.
 */
record FilterChoice(TestedFilter template, TestedFilter round) {
  /** Fewer marks cannot be held out to any purpose. */
  static final int LEAST_MARKS = 3;

  /** A complete region with fewer objects says too little. */
  private static final int LEAST_COMPLETE = 10;

  private static final double LEAST_RECALL = 0.9;
  private static final double CLEARLY = 2.5;

  /** Peaks within this share of the threshold are doubtful. */
  private static final double DOUBTFUL = 0.15;

  private static final double FEW = 0.05;

  TestedFilter better() {
    return favoursTemplate() ? template : round;
  }

  private boolean favoursTemplate() {
    if (template.heldOut().length < LEAST_MARKS) {
      return true;
    }
    HitTally byTemplate = template.estimate().orElse(HitTally.NONE);
    if (byTemplate.marks() >= LEAST_COMPLETE) {
      return byTemplate.f1() >= round.estimate().orElseThrow().f1();
    }
    return template.recall() >= LEAST_RECALL
        && (merit(template) >= CLEARLY * merit(round)
            || (isClean(template) && !roundPartsMore() && !roundIsChoosier()));
  }

  /** Recall² over hits, which goes as recall times precision however few objects are marked. */
  private static double merit(TestedFilter tested) {
    int wrong = tested.scores().negativesHit(tested.threshold());
    return Math.pow(tested.recall(), 2)
        / Math.max(1, tested.hits())
        * tested.heldOut().length
        / (tested.heldOut().length + wrong);
  }

  /** Whether few of a filter's peaks are near its threshold, and no negative is above. */
  private static boolean isClean(TestedFilter filter) {
    double threshold = filter.threshold();
    PeakScores scores = filter.scores();
    int doubtful =
        scores.hits((1 - DOUBTFUL) * threshold) - scores.hits((1 + DOUBTFUL) * threshold);
    return doubtful <= FEW * filter.hits() && scores.negativesHit(threshold) == 0;
  }

  /** Whether the marks all lie among fewer hits than chance explains, as when colour matters. */
  private boolean roundIsChoosier() {
    return round.recall() >= LEAST_RECALL
        && isClean(round)
        && Math.pow((double) round.hits() / template.hits(), round.heldOut().length) < FEW;
  }

  /** Whether the hits that only the round filter has are mostly objects that overlap others. */
  private boolean roundPartsMore() {
    double size = round.object().width();
    int overlapping = 0;
    int alone = 0;
    for (int piece = 0; piece < round.peaks().size(); piece++) {
      List<Point> hits = round.hitsIn(piece);
      int[] pairs = HitTally.pair(hits, template.hitsIn(piece), HitTally.TOLERANCE * size);
      PointGrid<Point> grid = new PointGrid<>(size);
      hits.forEach(hit -> grid.add(hit, hit));
      for (int i = 0; i < pairs.length; i++) {
        Point hit = hits.get(i);
        if (pairs[i] < 0
            && grid.near(hit).stream()
                .anyMatch(other -> !other.equals(hit) && other.distance(hit) < size)) {
          overlapping++;
        } else if (pairs[i] < 0) {
          alone++;
        }
      }
    }
    return overlapping > Math.max(alone, FEW * round.hits() / 2);
  }
}

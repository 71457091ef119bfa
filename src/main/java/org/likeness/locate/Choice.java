package org.likeness.locate;

import java.util.List;
import org.likeness.image.Point;

/**
 * Chooses between a template and a round filter. The round one copes with more, so it is taken
 * unless the marked pictures speak for the template.
 */
record Choice(Trial template, Trial round) {
  /** Fewer marks cannot be held out to any purpose. */
  static final int LEAST_MARKS = 3;

  /** A complete region with fewer objects says too little. */
  private static final int LEAST_COMPLETE = 10;

  private static final double LEAST_RECALL = 0.9;
  private static final double CLEARLY = 2.5;

  /** Peaks within this share of the threshold are doubtful. */
  private static final double DOUBTFUL = 0.15;

  private static final double FEW = 0.05;

  Trial better() {
    return favoursTemplate() ? template : round;
  }

  private boolean favoursTemplate() {
    if (template.heldOut().length < LEAST_MARKS) {
      return true;
    }
    Tally byTemplate = template.estimate().orElse(Tally.NONE);
    if (byTemplate.marks() >= LEAST_COMPLETE) {
      return byTemplate.f1() >= round.estimate().orElseThrow().f1();
    }
    return template.recall() >= LEAST_RECALL
        && (merit(template) >= CLEARLY * merit(round) || (isClean() && !roundPartsMore()));
  }

  /** Recall² over hits, which goes as recall times precision however few objects are marked. */
  private static double merit(Trial trial) {
    int wrong = trial.evidence().negativesHit(trial.locator().threshold());
    return Math.pow(trial.recall(), 2)
        / Math.max(1, trial.hits())
        * trial.heldOut().length
        / (trial.heldOut().length + wrong);
  }

  /** Whether few of the template's peaks are near its threshold, and no negative is above. */
  private boolean isClean() {
    double threshold = template.locator().threshold();
    Evidence evidence = template.evidence();
    int doubtful =
        evidence.hits((1 - DOUBTFUL) * threshold) - evidence.hits((1 + DOUBTFUL) * threshold);
    return doubtful <= FEW * template.hits() && evidence.negativesHit(threshold) == 0;
  }

  /** Whether the hits that only the round filter has are mostly objects that overlap others. */
  private boolean roundPartsMore() {
    double size = round.locator().object().width();
    int overlapping = 0;
    int alone = 0;
    for (int scene = 0; scene < round.peaks().size(); scene++) {
      List<Point> hits = round.hitsIn(scene);
      int[] pairs = Tally.pair(hits, template.hitsIn(scene), Tally.TOLERANCE * size);
      Grid<Point> grid = new Grid<>(size);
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

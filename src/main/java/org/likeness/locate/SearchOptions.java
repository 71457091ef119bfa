package org.likeness.locate;

import org.jspecify.annotations.Nullable;
import org.likeness.locate.scan.PeakSuppression;
import org.likeness.locate.scan.Sweep;

/**
 * How to search with a filter.
 *
 * @param threshold the least score of a hit; null for the one that the filter learned
 * @param spacing the least distance between two hits, as a share of the objects' size
 */
public record SearchOptions(Sweep sweep, @Nullable Double threshold, double spacing) {
  public static final SearchOptions DEFAULT =
      new SearchOptions(Sweep.NONE, null, PeakSuppression.SPACING);

  public SearchOptions withSweep(Sweep poses) {
    return new SearchOptions(poses, threshold, spacing);
  }

  public SearchOptions withThreshold(double least) {
    return new SearchOptions(sweep, least, spacing);
  }
}

package org.likeness.locate;

import org.jspecify.annotations.Nullable;

/**
 * How to search with a filter.
 *
 * @param threshold the least score of a hit; null for the one that the filter learned
 * @param spacing the least distance between two hits, as a share of the objects' size
 */
public record Search(Sweep sweep, @Nullable Double threshold, double spacing) {
  public static final Search DEFAULT = new Search(Sweep.NONE, null, 0.6);

  public Search withSweep(Sweep poses) {
    return new Search(poses, threshold, spacing);
  }

  public Search withThreshold(double least) {
    return new Search(sweep, least, spacing);
  }
}

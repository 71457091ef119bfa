package org.likeness.recognizer;

import org.jspecify.annotations.Nullable;
import org.likeness.task.PublicApi;
import org.likeness.task.UsageException;

/**
 * How to ask a recognizer. Null keeps the model's own way.
 *
 * @param claim the one label to verify
 * @param threshold the least score to accept
 * @param crop where to look, if not as in training
 * @param live whether to demand a live face, even if the model does not
 */
@PublicApi
public record Query(
    @Nullable String claim, @Nullable Double threshold, @Nullable Crop crop, boolean live) {
  /** Identify, as the model was trained to. */
  public static final Query PLAIN = new Query(null, null, null);

  public Query(@Nullable String claim, @Nullable Double threshold, @Nullable Crop crop) {
    this(claim, threshold, crop, false);
  }

  public Query {
    if (threshold != null && !Double.isFinite(threshold)) {
      throw new UsageException("threshold cannot be " + threshold + ". Use auto, or a number.");
    }
  }
}

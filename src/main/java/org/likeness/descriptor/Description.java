package org.likeness.descriptor;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.likeness.sequence.FrameSet;
import org.likeness.sequence.MeanDirection;
import org.likeness.task.PublicApi;

/** One sequence as each of the pipeline's descriptors sees it, by their keys. */
@PublicApi
public record Description(Map<String, FrameSet> views) {
  public Description {
    views = Collections.unmodifiableMap(new LinkedHashMap<>(views));
  }

  /** The frames under a descriptor that the pipeline has. */
  public FrameSet view(String descriptor) {
    return Objects.requireNonNull(views.get(descriptor), descriptor);
  }

  /** The frames under the pipeline's first descriptor. */
  public FrameSet firstView() {
    return views.values().iterator().next();
  }

  /** The direction of their mean. */
  public MeanDirection direction() {
    return MeanDirection.of(List.of(firstView()));
  }

  /** The number of frames. */
  public int length() {
    return firstView().length();
  }

  /** The same views, each changed. */
  public Description map(UnaryOperator<FrameSet> change) {
    Map<String, FrameSet> changed = new LinkedHashMap<>(views);
    changed.replaceAll((descriptor, frames) -> change.apply(frames));
    return new Description(changed);
  }

  /** Only the frames at these indices, with equal weights. */
  public Description keeping(int... frames) {
    return map(all -> FrameSet.of(Arrays.stream(frames).mapToObj(all::rawFrame).toList()));
  }

  /** The frames of each sequence under one descriptor. */
  public static List<FrameSet> viewOfEach(List<Description> sequences, String descriptor) {
    return sequences.stream().map(sequence -> sequence.view(descriptor)).toList();
  }
}

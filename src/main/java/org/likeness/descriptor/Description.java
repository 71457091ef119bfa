package org.likeness.descriptor;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.likeness.sequence.FrameSet;

/** One sequence as each of the pipeline's descriptors sees it. */
public record Description(Map<DescriptorKind, FrameSet> views) {
  public Description {
    views = Collections.unmodifiableMap(new EnumMap<>(views));
  }

  /** The frames under a descriptor that the pipeline has. */
  public FrameSet view(DescriptorKind kind) {
    return Objects.requireNonNull(views.get(kind), "No such view");
  }

  /** The number of frames. */
  public int length() {
    return views.values().iterator().next().length();
  }

  /** Only the frames at these indices, with equal weights. */
  public Description keeping(int... frames) {
    Map<DescriptorKind, FrameSet> kept = new EnumMap<>(views);
    kept.replaceAll(
        (kind, all) -> FrameSet.of(Arrays.stream(frames).mapToObj(all::rawFrame).toList()));
    return new Description(kept);
  }

  /** The frames of each sequence under one descriptor. */
  public static List<FrameSet> viewOfEach(List<Description> sequences, DescriptorKind kind) {
    return sequences.stream().map(sequence -> sequence.view(kind)).toList();
  }
}

package org.likeness.recognizer;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.likeness.descriptor.DescriptorKind;
import org.likeness.face.detect.Alignment;
import org.likeness.image.Size;
import org.likeness.lighting.Lighting;
import org.likeness.method.KernelTuning;
import org.likeness.method.filter.FilterTuning;
import org.likeness.task.Keys;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/**
 * What the user asks of a training. Null stands for {@code auto}. Start from {@link #AUTO} or
 * {@link #builder()}.
 *
 * @param frames the most frames to take from a sequence, evenly spaced
 * @param members the labels that count as a match; empty for all
 * @param far for faces, the chance that one stranger's probe is accepted by the whole model
 */
public record Settings(
    @Nullable Content content,
    @Nullable Crop crop,
    @Nullable Alignment align,
    @Nullable Size size,
    @Nullable Lighting lighting,
    @Nullable Integer frames,
    Weighting weighting,
    @Nullable DescriptorKind descriptor,
    @Nullable Method method,
    KernelTuning kernel,
    FilterTuning filter,
    List<String> members,
    double far) {
  /** The false accept rate that faces are held to unless another is asked for. */
  public static final double DEFAULT_FAR = 0.001;

  /** Every choice left to Likeness. */
  public static final Settings AUTO = builder().build();

  /** Refuses values that are out of range or contradict each other. */
  public Settings {
    Objects.requireNonNull(weighting);
    Objects.requireNonNull(kernel);
    Objects.requireNonNull(filter);
    members = List.copyOf(members);
    if (!(far > 0 && far <= 0.5)) {
      throw new UsageException(
          "far cannot be "
              + far
              + ". Give a fraction above 0 and up to 0.5, such as 0.001 for 0.1%.");
    }
    if (frames != null && frames < 1) {
      throw new UsageException("frames cannot be " + frames + ". Use auto, or 1 or more.");
    }
    if (crop == Crop.NONE && align != null && align != Alignment.NONE) {
      throw new UsageException(
          "crop=none takes the pictures as they are, so it cannot align. Leave out align or crop.");
    }
    if (method != null
        && method.isFilter()
        && descriptor != null
        && descriptor != DescriptorKind.PIXELS
        && descriptor != DescriptorKind.LBP) {
      throw new UsageException(
          Text.format(
              "%s is a correlation filter, which cannot use descriptor=%s. Use pixels or lbp.",
              Keys.of(method), Keys.of(descriptor)));
    }
  }

  /** A builder that starts with every choice left to Likeness. */
  public static Builder builder() {
    return new Builder();
  }

  /** A builder that starts with these settings. */
  public Builder toBuilder() {
    return builder()
        .content(content)
        .crop(crop)
        .align(align)
        .size(size)
        .lighting(lighting)
        .frames(frames)
        .weighting(weighting)
        .descriptor(descriptor)
        .method(method)
        .kernel(kernel)
        .filter(filter)
        .members(members)
        .far(far);
  }

  /** Collects settings one at a time. */
  public static final class Builder {
    private @Nullable Content content;
    private @Nullable Crop crop;
    private @Nullable Alignment align;
    private @Nullable Size size;
    private @Nullable Lighting lighting;
    private @Nullable Integer frames;
    private Weighting weighting = Weighting.EQUAL;
    private @Nullable DescriptorKind descriptor;
    private @Nullable Method method;
    private KernelTuning kernel = KernelTuning.AUTO;
    private FilterTuning filter = FilterTuning.DEFAULT;
    private List<String> members = List.of();
    private double far = DEFAULT_FAR;

    private Builder() {}

    public Builder content(@Nullable Content value) {
      content = value;
      return this;
    }

    public Builder crop(@Nullable Crop value) {
      crop = value;
      return this;
    }

    public Builder align(@Nullable Alignment value) {
      align = value;
      return this;
    }

    public Builder size(@Nullable Size value) {
      size = value;
      return this;
    }

    public Builder lighting(@Nullable Lighting value) {
      lighting = value;
      return this;
    }

    public Builder frames(@Nullable Integer value) {
      frames = value;
      return this;
    }

    public Builder weighting(Weighting value) {
      weighting = value;
      return this;
    }

    public Builder descriptor(@Nullable DescriptorKind value) {
      descriptor = value;
      return this;
    }

    public Builder method(@Nullable Method value) {
      method = value;
      return this;
    }

    public Builder kernel(KernelTuning value) {
      kernel = value;
      return this;
    }

    public Builder filter(FilterTuning value) {
      filter = value;
      return this;
    }

    public Builder members(List<String> value) {
      members = value;
      return this;
    }

    public Builder far(double value) {
      far = value;
      return this;
    }

    public Settings build() {
      return new Settings(
          content,
          crop,
          align,
          size,
          lighting,
          frames,
          weighting,
          descriptor,
          method,
          kernel,
          filter,
          members,
          far);
    }
  }
}

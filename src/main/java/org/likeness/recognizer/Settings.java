package org.likeness.recognizer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.likeness.descriptor.Descriptor;
import org.likeness.face.detect.Alignment;
import org.likeness.image.Size;
import org.likeness.lighting.Lighting;
import org.likeness.method.Method;
import org.likeness.task.PublicApi;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/**
 * What the user asks of a training. Null stands for {@code auto}. Start from {@link #AUTO} or
 * {@link #builder()}.
 *
 * @param frames the most frames to take from a sequence, evenly spaced
 * @param descriptor a descriptor's key
 * @param method a method's key
 * @param options those of descriptors and methods, by key, as users type them
 * @param members the labels that count as a match; empty for all
 * @param far for faces, the chance that one stranger's probe is accepted by the whole model
 * @param live for faces, whether the model turns away a photo or a screen held to the camera
 */
@PublicApi
public record Settings(
    @Nullable Content content,
    @Nullable Crop crop,
    @Nullable Alignment align,
    @Nullable Size size,
    @Nullable Lighting lighting,
    @Nullable Integer frames,
    Weighting weighting,
    @Nullable String descriptor,
    @Nullable String method,
    Map<String, String> options,
    List<String> members,
    double far,
    boolean live) {
  /** The false accept rate that faces are held to unless another is asked for. */
  public static final double DEFAULT_FAR = 0.001;

  private static final String AUTOMATIC = "auto";

  /** Every choice left to Likeness. */
  public static final Settings AUTO = builder().build();

  /** Refuses values that are out of range or contradict each other. */
  public Settings {
    method = AUTOMATIC.equals(method) ? null : method;
    options = Map.copyOf(options);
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
    Cropping.check(crop, align);
    if (method != null && descriptor != null) {
      List<String> usable =
          Plugins.installed().create(Method.class, "method", method, options).descriptors();
      if (!usable.isEmpty() && !usable.contains(descriptor)) {
        throw new UsageException(
            Text.format(
                "%s cannot use descriptor=%s. Use %s.",
                method, descriptor, String.join(" or ", usable)));
      }
    }
  }

  /** The method that was named, or else the automatic one, set to these options. */
  public Method chosenMethod() {
    return Plugins.installed()
        .create(Method.class, "method", Objects.requireNonNullElse(method, AUTOMATIC), options);
  }

  /** The descriptor with this key, set to these options. */
  public Descriptor descriptor(String key) {
    return Plugins.installed().create(Descriptor.class, "descriptor", key, options);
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
        .storedOptions(options)
        .members(members)
        .far(far)
        .live(live);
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
    private @Nullable String descriptor;
    private @Nullable String method;
    private final Map<String, String> options = new HashMap<>();
    private List<String> members = List.of();
    private double far = DEFAULT_FAR;
    private boolean live;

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

    public Builder descriptor(@Nullable String value) {
      descriptor = value;
      return this;
    }

    public Builder method(@Nullable String value) {
      method = value;
      return this;
    }

    /** Sets an option of a descriptor or a method, such as {@code option("degree", 3)}. */
    public Builder option(String key, Object value) {
      Plugins.installed().check(key, value.toString());
      options.put(key, value.toString());
      return this;
    }

    Builder storedOptions(Map<String, String> values) {
      options.putAll(values);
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

    public Builder live(boolean value) {
      live = value;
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
          options,
          members,
          far,
          live);
    }
  }
}

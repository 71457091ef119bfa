package org.likeness.recognizer;

import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.likeness.descriptor.DescriptorKind;
import org.likeness.face.detect.Alignment;
import org.likeness.image.Slicing;
import org.likeness.lighting.Lighting;
import org.likeness.task.Keys;
import org.likeness.task.Text;

/**
 * The way from a source to its vectors, with every choice made. A model stores it, and takes every
 * probe the same way.
 *
 * @param frames the most frames taken from a sequence, evenly spaced
 * @param descriptors those that the method reads or chooses among
 * @param slicing how the training files were read, which the commands apply to the probes
 */
public record Pipeline(
    Content content,
    Cropping cropping,
    Lighting lighting,
    int frames,
    Weighting weighting,
    List<DescriptorKind> descriptors,
    Slicing slicing) {
  public Pipeline {
    Stream.of(content, cropping, lighting, weighting).forEach(Objects::requireNonNull);
    descriptors = List.copyOf(EnumSet.copyOf(descriptors));
    slicing = Objects.requireNonNullElse(slicing, Slicing.AUTO);
    if (frames < 1) {
      throw new IllegalArgumentException("a pipeline needs at least one frame");
    }
  }

  /** Whether the vectors come from the face network. */
  public boolean isLearned() {
    return descriptors.contains(DescriptorKind.LEARNED);
  }

  /** Whether the face network gets faces framed as it expects, which gives its cosine a scale. */
  public boolean describesFramedFaces() {
    return isLearned() && (cropping.crop() == Crop.FACES || cropping.align() != Alignment.NONE);
  }

  /** The choices as the keys that would ask for them. */
  public String keys() {
    return Text.format(
        "content=%s crop=%s align=%s size=%s lighting=%s frames=%d descriptor=%s%s",
        Keys.of(content),
        Keys.of(cropping.crop()),
        Keys.of(cropping.align()),
        cropping.size(),
        Keys.of(lighting),
        frames,
        descriptors.stream().map(Keys::of).collect(Collectors.joining(",")),
        slicing.keys());
  }

  Pipeline with(Cropping other) {
    return new Pipeline(content, other, lighting, frames, weighting, descriptors, slicing);
  }
}

package org.likeness.recognizer;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.descriptor.Descriptor;
import org.likeness.enrol.EnrolmentRules;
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
 * @param slicing how the training files were read, and so how probes are
 */
public record Pipeline(
    Content content,
    Cropping cropping,
    Lighting lighting,
    int frames,
    Weighting weighting,
    List<Descriptor> descriptors,
    Slicing slicing) {
  public Pipeline {

    descriptors = descriptors.stream().map(content::adapt).toList();
    if (frames < 1) {
      throw new IllegalArgumentException("a pipeline needs at least one frame");
    }
  }

  public List<String> descriptorKeys() {
    return descriptors.stream().map(Descriptor::key).toList();
  }

  /** Which of the things that it finds in a label's examples are learned. */
  public EnrolmentRules enrolment() {
    return content.enrolment(this);
  }

  /** The choices as the keys that would ask for them. */
  public String keys() {
    return Text.format(
        "content=%s crop=%s align=%s size=%s lighting=%s frames=%d descriptor=%s%s",
        content.key(),
        Keys.of(cropping.crop()),
        Keys.of(cropping.align()),
        cropping.size(),
        Keys.of(lighting),
        frames,
        String.join(",", descriptorKeys()),
        slicing.keys());
  }

  /** The same, looking for its subjects in another way unless that is null. */
  public Pipeline with(@Nullable Crop crop) {
    return crop == null
        ? this
        : new Pipeline(
            content, cropping.with(crop), lighting, frames, weighting, descriptors, slicing);
  }
}

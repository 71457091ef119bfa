package org.likeness.method.auto;

import java.util.List;
import org.likeness.descriptor.Description;
import org.likeness.descriptor.DescriptorKind;
import org.likeness.method.KernelTuning;
import org.likeness.sequence.Gallery;
import org.likeness.sequence.Kernel;
import org.likeness.task.Keys;
import org.likeness.task.Text;

/** One way to compare sequences: a descriptor under a kernel of some degree or dimension. */
public record KernelTerm(DescriptorKind descriptor, Kernel kernel, int order) {
  /** What a descriptor looks at, for those who do not know its name. */
  public static String inPlainWords(DescriptorKind descriptor) {
    return switch (descriptor) {
      case PIXELS -> "brightness";
      case HOG -> "shape";
      case LBP -> "texture and colour";
      case LEARNED -> "facial features";
    };
  }

  Gallery gallery(List<Description> sequences) {
    return kernel.gallery(Description.viewOfEach(sequences, descriptor), order);
  }

  /** Such as "shape (hog, projection, dimension 20)". */
  String describe(KernelTuning tuning) {
    return Text.format(
        "%s (%s, %s, %s)",
        inPlainWords(descriptor),
        Keys.of(descriptor),
        kernel.key(),
        tuning.describe(kernel, order));
  }
}

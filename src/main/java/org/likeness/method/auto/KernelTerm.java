package org.likeness.method.auto;

import java.util.List;
import org.likeness.descriptor.Description;
import org.likeness.descriptor.Descriptor;
import org.likeness.method.KernelTuning;
import org.likeness.sequence.Gallery;
import org.likeness.sequence.Kernel;
import org.likeness.task.Text;

/** One way to compare sequences: a descriptor under a kernel of some degree or dimension. */
public record KernelTerm(Descriptor descriptor, Kernel kernel, int order) {

  Gallery gallery(List<Description> sequences) {
    return kernel.gallery(Description.viewOfEach(sequences, descriptor.key()), order);
  }

  /** Such as "shape (hog, projection, dimension 20)". */
  String describe(KernelTuning tuning) {
    return Text.format(
        "%s (%s, %s, %s)",
        descriptor.label(), descriptor.key(), kernel.key(), tuning.describe(kernel, order));
  }
}

package org.likeness.method.auto;

import java.util.List;
import java.util.Optional;
import org.likeness.descriptor.Description;
import org.likeness.descriptor.Descriptor;
import org.likeness.method.KernelTuning;
import org.likeness.method.scale.Scaling;
import org.likeness.sequence.FrameSet;
import org.likeness.sequence.Gallery;
import org.likeness.sequence.Kernel;
import org.likeness.task.Task;
import org.likeness.task.Text;

/**
 * One way to compare sequences: a descriptor under a kernel of some degree or dimension.
 *
 * @param scaling what is first done to the vectors, if anything
 */
record KernelTerm(Descriptor descriptor, Kernel kernel, int order, Optional<Scaling> scaling) {
  /** The frames of some sequences, as the kernel sees them. */
  List<FrameSet> frames(List<Description> sequences, Task task) {
    return frames(descriptor, scaling, sequences, task);
  }

  static List<FrameSet> frames(
      Descriptor descriptor, Optional<Scaling> scaling, List<Description> sequences, Task task) {
    List<FrameSet> views = Description.viewOfEach(sequences, descriptor.key());
    return scaling.map(scale -> task.muted().map("Scaling", views, scale::apply)).orElse(views);
  }

  Gallery gallery(List<Description> sequences, Task task) {
    return kernel.gallery(frames(sequences, task), order);
  }

  /** The similarities between some sequences. */
  float[][] matrix(List<Description> sequences, Task task) {
    return gallery(sequences, task).similarities(task)[0];
  }

  /** Such as "shape (hog, projection, dimension 20)". */
  String describe(KernelTuning tuning) {
    String key = descriptor.key().equals(descriptor.label()) ? "" : descriptor.key() + ", ";
    return Text.format(
        "%s (%s%s, %s)", descriptor.label(), key, kernel.key(), tuning.describe(kernel, order));
  }
}

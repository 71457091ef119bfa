package org.likeness.method;

import java.util.Optional;
import org.likeness.sequence.Kernel;

/** A method that compares sequences by a kernel or by their subspaces. */
public interface KernelMethod extends Method {
  KernelTuning tuning();

  /** The kernel, where the method is an SVM on one. */
  default Optional<Kernel> svmKernel() {
    return Optional.empty();
  }
}

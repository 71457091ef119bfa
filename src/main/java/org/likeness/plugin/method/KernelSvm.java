package org.likeness.plugin.method;

import java.util.List;
import java.util.Optional;
import org.likeness.descriptor.Descriptor;
import org.likeness.method.Learner;
import org.likeness.method.auto.AutoLearner;
import org.likeness.method.svm.SvmLearner;
import org.likeness.plugin.MethodPlugin;
import org.likeness.sequence.Kernel;
import org.scijava.plugin.Plugin;

/** An SVM on one sequence kernel. Left to choose among descriptors, it blends them. */
public abstract class KernelSvm extends SequenceMethod {
  private final Kernel kernel;

  protected KernelSvm(Kernel kernel) {
    this.kernel = kernel;
  }

  @Override
  public final Optional<Kernel> svmKernel() {
    return Optional.of(kernel);
  }

  @Override
  public final Learner learner(Descriptor descriptor) {
    return SvmLearner.of(kernel, descriptor.key(), tuning());
  }

  @Override
  public final Learner choosingAmong(List<Descriptor> candidates) {
    return candidates.size() == 1
        ? scaledLearner(candidates.get(0))
        : new AutoLearner(candidates, kernel, tuning());
  }

  /** See {@link Kernel#MEAN_POLYNOMIAL}. */
  @Plugin(
      type = MethodPlugin.class,
      name = "mean-polynomial",
      description = "An SVM that compares all frames with all frames.")
  public static final class MeanPolynomial extends KernelSvm {
    public MeanPolynomial() {
      super(Kernel.MEAN_POLYNOMIAL);
    }
  }

  /** See {@link Kernel#PROJECTION}. */
  @Plugin(
      type = MethodPlugin.class,
      name = "projection",
      description = "An SVM on how far two sequences' subspaces overlap.")
  public static final class Projection extends KernelSvm {
    public Projection() {
      super(Kernel.PROJECTION);
    }

    @Override
    public List<String> references() {
      return List.of(
          "Hamm and Lee 2008. Grassmann discriminant analysis: a unifying view on subspace-based learning. ICML.");
    }
  }

  /** See {@link Kernel#BINET_CAUCHY}. */
  @Plugin(
      type = MethodPlugin.class,
      name = "binet-cauchy",
      description = "An SVM on subspaces that must agree in every direction.")
  public static final class BinetCauchy extends KernelSvm {
    public BinetCauchy() {
      super(Kernel.BINET_CAUCHY);
    }

    @Override
    public List<String> references() {
      return List.of(
          "Wolf and Shashua 2003. Learning over sets using kernel principal angles. JMLR 4.");
    }
  }
}

package org.likeness.recognizer;

import java.util.Objects;
import org.likeness.descriptor.DescriptorKind;
import org.likeness.filter.FilterInput;
import org.likeness.filter.FilterKind;
import org.likeness.filter.NoiseSpectrum;
import org.likeness.method.CosineLearner;
import org.likeness.method.DescriptorChoice;
import org.likeness.method.KernelTuning;
import org.likeness.method.Learner;
import org.likeness.method.NearestLearner;
import org.likeness.method.auto.AutoLearner;
import org.likeness.method.filter.FilterLearner;
import org.likeness.method.subspace.SubspaceLearner;
import org.likeness.method.svm.SvmLearner;
import org.likeness.sequence.Kernel;

/** Where each method is registered: the learner that a user's settings stand for. */
final class Learners {
  private Learners() {}

  static Learner of(Settings settings, Content content, NoiseSpectrum noise) {
    Method method = settings.method();
    if (method != null && method.isFilter()) {
      return filter(settings, method, noise);
    }
    DescriptorKind given = settings.descriptor();
    if (content == Content.OBJECTS
        && given != DescriptorKind.LEARNED
        && (given == null || method == null)) {
      return chosen(settings, noise);
    }
    DescriptorKind descriptor = Objects.requireNonNullElse(given, DescriptorKind.LEARNED);
    if (descriptor == DescriptorKind.LEARNED) {
      boolean byCosine =
          (method == null || method == Method.NEAREST)
              && settings.kernel().equals(KernelTuning.AUTO);
      return new CosineLearner(byCosine ? null : named(settings, descriptor, noise));
    }
    return named(settings, descriptor, noise);
  }

  static FilterLearner filter(Settings settings, Method method, NoiseSpectrum noise) {
    FilterInput input =
        settings.descriptor() == DescriptorKind.LBP
            ? FilterInput.BINARY_PLANES
            : FilterInput.PIXELS;
    return new FilterLearner(FilterKind.valueOf(method.name()), settings.filter(), input, noise);
  }

  /** For objects, a descriptor or a method that was left open is chosen from the training data. */
  private static Learner chosen(Settings settings, NoiseSpectrum noise) {
    DescriptorKind given = settings.descriptor();
    Kernel kernel =
        Objects.requireNonNullElse(settings.method(), impliedBy(settings.kernel())).kernel();
    if (kernel != null) {
      return new AutoLearner(given, settings.method() == null ? null : kernel, settings.kernel());
    }
    return given == null
        ? new DescriptorChoice(descriptor -> named(settings, descriptor, noise))
        : named(settings, given, noise);
  }

  private static Learner named(Settings settings, DescriptorKind descriptor, NoiseSpectrum noise) {
    KernelTuning tuning = settings.kernel();
    Method method = Objects.requireNonNullElse(settings.method(), impliedBy(tuning));
    Kernel kernel = method.kernel();
    if (kernel != null) {
      return SvmLearner.of(kernel, descriptor, tuning);
    }
    return switch (method) {
      case NEAREST -> new NearestLearner(descriptor, tuning);
      case GD_MSM -> SubspaceLearner.gdMsm(descriptor, tuning);
      case CMSM -> SubspaceLearner.cmsm(descriptor, tuning);
      default -> filter(settings, method, noise);
    };
  }

  /** An option of one method is not ignored because the method itself was left out. */
  private static Method impliedBy(KernelTuning tuning) {
    if (tuning.distance() != null || tuning.dictionary() != null) {
      return Method.GD_MSM;
    }
    return tuning.dimension() == null ? Method.MEAN_POLYNOMIAL : Method.PROJECTION;
  }
}

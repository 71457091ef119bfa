package org.likeness.plugin.method;

import java.util.List;
import org.likeness.descriptor.Descriptor;
import org.likeness.method.Learner;
import org.likeness.method.Measure;
import org.likeness.method.auto.AutoLearner;
import org.likeness.method.subspace.SubspaceLearner;
import org.likeness.method.svm.SvmLearner;
import org.likeness.plugin.MethodPlugin;
import org.scijava.plugin.Plugin;

/** The default. An option of one method is not ignored because the method itself was left out. */
@Plugin(
    type = MethodPlugin.class,
    name = "auto",
    description = "The nearest person for faces, and a blend chosen from the data for objects.")
public final class Automatic extends Nearest {
  @Override
  public Learner learner(Descriptor descriptor) {
    return impliesGdMsm()
        ? SubspaceLearner.gdMsm(descriptor.key(), tuning())
        : SvmLearner.of(Measure.impliedBy(tuning()).kernel(), descriptor.key(), tuning());
  }

  @Override
  public Learner choosingAmong(List<Descriptor> candidates) {
    return impliesGdMsm()
        ? super.choosingAmong(candidates)
        : new AutoLearner(candidates, null, tuning());
  }

  private boolean impliesGdMsm() {
    return tuning().distance() != null || tuning().dictionary() != null;
  }
}

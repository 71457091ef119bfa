package org.likeness.plugin.method;

import java.util.Optional;
import org.likeness.descriptor.Descriptor;
import org.likeness.method.KernelTuning;
import org.likeness.method.Learner;
import org.likeness.method.NearestLearner;
import org.likeness.plugin.MethodPlugin;
import org.scijava.plugin.Plugin;

/** See {@link NearestLearner}. */
@Plugin(
    type = MethodPlugin.class,
    name = "nearest",
    description = "The label of the most similar example.")
public class Nearest extends SequenceMethod {
  @Override
  public Learner learner(Descriptor descriptor) {
    return new NearestLearner(descriptor.key(), tuning());
  }

  @Override
  public final Optional<Learner> ranking(Descriptor descriptor) {
    return tuning().equals(KernelTuning.AUTO) ? Optional.empty() : super.ranking(descriptor);
  }
}

package org.likeness.plugin.method;

import java.util.List;
import org.likeness.descriptor.Descriptor;
import org.likeness.method.Learner;
import org.likeness.method.subspace.SubspaceLearner;
import org.likeness.plugin.MethodPlugin;
import org.scijava.plugin.Plugin;

/** The constrained mutual subspace method. */
@Plugin(
    type = MethodPlugin.class,
    name = "cmsm",
    description = "As gd-msm, without what all labels share.")
public final class Cmsm extends SequenceMethod {
  @Override
  public Learner learner(Descriptor descriptor) {
    return SubspaceLearner.cmsm(descriptor.key(), tuning());
  }

  @Override
  public List<String> references() {
    return List.of(
        "Fukui and Yamaguchi 2003. Face recognition using multi-viewpoint patterns for robot vision. ISRR.");
  }
}

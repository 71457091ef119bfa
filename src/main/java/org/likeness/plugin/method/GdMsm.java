package org.likeness.plugin.method;

import java.util.List;
import org.likeness.descriptor.Descriptor;
import org.likeness.method.Learner;
import org.likeness.method.subspace.SubspaceLearner;
import org.likeness.plugin.MethodPlugin;
import org.scijava.plugin.Plugin;

/** The Grassmann distance mutual subspace method. */
@Plugin(
    type = MethodPlugin.class,
    name = "gd-msm",
    description = "The label whose frames span the nearest subspace.")
public final class GdMsm extends SequenceMethod {
  @Override
  public Learner learner(Descriptor descriptor) {
    return SubspaceLearner.gdMsm(descriptor.key(), tuning());
  }

  @Override
  public List<String> references() {
    return List.of(
        "Shigenaka et al. 2012. Face sequence recognition using Grassmann distances and Grassmann kernels. IJCNN.");
  }
}

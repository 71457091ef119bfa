package org.likeness.plugin.descriptor;

import java.util.List;
import org.likeness.descriptor.OrientedGradients;
import org.likeness.image.Frame;
import org.likeness.plugin.DescriptorPlugin;
import org.scijava.plugin.Plugin;

/** See {@link OrientedGradients}. */
@Plugin(
    type = DescriptorPlugin.class,
    name = "hog",
    label = "shape",
    description = "Which way the edges run in each part of the picture.")
public final class Hog extends DescriptorPlugin {
  @Override
  public float[] describe(Frame chip) {
    return OrientedGradients.of(chip);
  }

  @Override
  public List<String> references() {
    return List.of(
        "Dalal and Triggs 2005. Histograms of oriented gradients for human detection. CVPR.");
  }
}

package org.likeness.plugin.descriptor;

import java.util.List;
import org.likeness.descriptor.BinaryPatterns;
import org.likeness.image.Frame;
import org.likeness.plugin.DescriptorPlugin;
import org.scijava.plugin.Plugin;

/** See {@link BinaryPatterns}. */
@Plugin(
    type = DescriptorPlugin.class,
    name = "lbp",
    label = "texture and colour",
    description = "Texture and colour, at any rotation.")
public final class Lbp extends DescriptorPlugin {
  @Override
  public float[] describe(Frame chip) {
    return BinaryPatterns.of(chip);
  }

  @Override
  public List<String> references() {
    return List.of(
        "Ojala, Pietikäinen and Mäenpää 2002. Multiresolution gray-scale and rotation invariant texture classification with local binary patterns. IEEE TPAMI 24.");
  }
}

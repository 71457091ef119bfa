package org.likeness.plugin.descriptor;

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
}

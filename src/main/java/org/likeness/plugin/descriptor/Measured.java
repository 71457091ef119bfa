package org.likeness.plugin.descriptor;

import org.likeness.descriptor.MeasuringDescriptor;
import org.likeness.plugin.DescriptorPlugin;
import org.scijava.plugin.Plugin;

/** See {@link org.likeness.measure.Quantity}. */
@Plugin(
    type = DescriptorPlugin.class,
    name = "measurements",
    description = "Size, shape, brightness and texture, in every channel.")
public final class Measured extends DescriptorPlugin implements MeasuringDescriptor {}

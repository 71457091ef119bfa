package org.likeness.plugin.descriptor;

import java.nio.ByteBuffer;
import java.util.List;
import org.likeness.image.ByteFrame;
import org.likeness.image.Frame;
import org.likeness.plugin.DescriptorPlugin;
import org.likeness.sequence.FrameSet;
import org.likeness.task.Task;
import org.scijava.plugin.Plugin;

/** The picture itself, not centred. */
@Plugin(
    type = DescriptorPlugin.class,
    name = "pixels",
    label = "brightness",
    description = "The brightness of each pixel.")
public final class Pixels extends DescriptorPlugin {
  @Override
  public float[] describe(Frame chip) {
    return chip.grey();
  }

  /** Grey bytes are their own vectors, and need not become floats and back. */
  @Override
  public FrameSet describeAll(List<Frame> chips, Task task) {
    if (!chips.stream().allMatch(chip -> chip instanceof ByteFrame && chip.channels() == 1)) {
      return super.describeAll(chips, task);
    }
    int pixels = chips.get(0).size().pixels();
    ByteBuffer samples = ByteBuffer.allocate(Math.multiplyExact(chips.size(), pixels));
    chips.forEach(chip -> samples.put(((ByteFrame) chip).samples()));
    return FrameSet.ofBytes(samples.array(), pixels);
  }
}

package org.likeness.face.identify;

import java.nio.ByteBuffer;
import java.util.List;
import org.likeness.face.detect.FrameStorage;
import org.likeness.image.Box;
import org.likeness.image.Frame;
import org.likeness.image.Resampler;
import org.likeness.image.Size;
import org.likeness.network.ModelWriter;
import org.likeness.network.ModelWriter.Tensor;
import org.likeness.network.Network;
import org.likeness.network.ToneCurve;

/** Davis King's 29-layer residual network from dlib, which turns a face into 128 numbers. */
public final class FaceNetwork {
  /** The size of the chips that it was trained on. */
  public static final Size CHIP = new Size(150, 150);

  private static final float[] OFFSETS = {-122.782f / 256, -117.001f / 256, -104.298f / 256};
  private static final int MODEL_BYTES = 22 << 20;
  private static final Network NETWORK = new Network(FaceNetwork::assemble, 1, OFFSETS);

  private FaceNetwork() {}

  /**
   * The descriptor of a face that is framed as {@link FaceCropper} frames it. Any thread may call.
   *
   * @param chip grey or colour, of any size and range of values, all finite
   */
  public static float[] describe(Frame chip) {
    double side = Math.sqrt(chip.size().pixels());
    Box square = Box.around(chip.width() / 2.0, chip.height() / 2.0, side, side);
    Frame picture = FrameStorage.floats(Resampler.cut(chip, square, CHIP));
    return NETWORK.run(picture, ToneCurve.of(picture).nominal().lifted(picture))[0];
  }

  public static void load() {
    NETWORK.load();
  }

  private static ByteBuffer assemble() {
    LayerWeights weights = new LayerWeights();
    ModelWriter model = new ModelWriter(MODEL_BYTES);
    Tensor input = model.variable(CHIP.width(), 3);
    Tensor x = model.maxPool(model.convolve(input, weights.convolution("conv32_down"), 2, true), 3);
    for (String block :
        List.of(
            "conv32_1",
            "conv32_2",
            "conv32_3",
            "conv64_down",
            "conv64_1",
            "conv64_2",
            "conv64_3",
            "conv128_down",
            "conv128_1",
            "conv128_2",
            "conv256_down",
            "conv256_1",
            "conv256_2",
            "conv256_down_out")) {
      boolean halves = block.contains("down");
      Tensor inner = model.convolve(x, weights.convolution(block + "/conv1"), halves ? 2 : 1, true);
      Tensor residual = model.convolve(inner, weights.convolution(block + "/conv2"), 1, false);
      x = model.rectifiedSum(halves ? model.averagePool(x, 2) : x, residual);
    }
    Tensor mean = model.averagePool(x, x.side());
    return model.finish(input, model.convolve(mean, weights.projection("fc"), 1, false));
  }
}

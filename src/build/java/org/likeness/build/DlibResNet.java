package org.likeness.build;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import java.util.List;
import org.likeness.build.LayerWeights.Entry;
import org.likeness.build.OnnxGraph.Window;

/** Lays out Davis King's 29-layer residual network from dlib, which is published as weights. */
final class DlibResNet {
  private static final int SIDE = 150;
  private static final List<String> BLOCKS =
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
          "conv256_down_out");

  private final OnnxGraph graph = new OnnxGraph();
  private final LayerWeights weights;

  /** Square feature maps. */
  private record Maps(String name, int side, int channels) {}

  private DlibResNet(LayerWeights weights) {
    this.weights = weights;
  }

  static OnnxGraph of(LayerWeights weights) {
    return new DlibResNet(weights).assemble();
  }

  private OnnxGraph assemble() {
    Maps input = new Maps(graph.input(SIDE), SIDE, 3);
    Maps x = halve("MaxPool", rectify(convolve(input, "conv32_down", 2)), 3);
    for (String block : BLOCKS) {
      boolean halves = block.contains("down");
      Maps inner = rectify(convolve(x, block + "/conv1", halves ? 2 : 1));
      Maps residual = convolve(inner, block + "/conv2", 1);
      x = rectify(sum(halves ? halve("AveragePool", x, 2) : x, residual));
    }
    String mean = graph.node("Flatten", graph.node("GlobalAveragePool", x.name()));
    Entry projection = weights.get("fc");
    graph.output(graph.node("MatMul", mean, graph.floats(projection.values(), projection.shape())));
    return graph;
  }

  /** A convolution, with the scaling and shift of each channel that follow it folded in. */
  private Maps convolve(Maps in, String layer, int stride) {
    float[] gains = weights.get(layer + "/scale/weights").values();
    float[] shifts = weights.get(layer + "/scale/biases").values();
    float[] biases = weights.get(layer + "/conv/bias").values();
    for (int i = 0; i < biases.length; i++) {
      biases[i] = gains[i] * biases[i] + shifts[i];
    }
    Entry filters = weights.get(layer + "/conv/filters");
    Window window = new Window(filters.shape()[0], stride, stride == 1);
    int side = window.padded() ? in.side() : (in.side() - window.side()) / stride + 1;
    String out = graph.convolve(in.name(), kernels(filters, gains), biases, 1, window);
    return new Maps(out, side, biases.length);
  }

  /** Rounded kernels stay bytes, at a quarter of the size; the runtime expands them as it loads. */
  private String kernels(Entry filters, float[] gains) {
    int side = filters.shape()[0];
    int inputs = filters.shape()[2];
    int width = filters.scale() == 0 ? Float.BYTES : 1;
    byte[] bytes = new byte[filters.bytes().length];
    for (int i = 0; i < bytes.length / width; i++) {
      // From row, column, input and output to output, input, row and column.
      int output = i % gains.length;
      int input = i / gains.length % inputs;
      int pixel = i / gains.length / inputs;
      int place = (output * inputs + input) * side * side + pixel;
      System.arraycopy(filters.bytes(), i * width, bytes, place * width, width);
    }
    int[] shape = {gains.length, inputs, side, side};
    if (filters.scale() == 0) {
      return graph.node("Mul", graph.constant(DataType.FLOAT, bytes, shape), times(gains, 1));
    }
    String rounded = graph.constant(DataType.UINT8, bytes, shape);
    String steps =
        graph.node("Cast", List.of(rounded), OnnxGraph.attribute("to", DataType.FLOAT_VALUE));
    return graph.node(
        "Add",
        graph.node("Mul", steps, times(gains, filters.scale())),
        times(gains, filters.min()));
  }

  private String times(float[] gains, float factor) {
    float[] products = new float[gains.length];
    for (int i = 0; i < products.length; i++) {
      products[i] = gains[i] * factor;
    }
    return graph.floats(products, products.length, 1, 1, 1);
  }

  private Maps rectify(Maps in) {
    return new Maps(graph.node("Relu", in.name()), in.side(), in.channels());
  }

  private Maps halve(String operator, Maps in, int window) {
    String out = graph.pool(operator, in.name(), new Window(window, 2, false));
    return new Maps(out, (in.side() - window) / 2 + 1, in.channels());
  }

  /** Each term is padded with zeros at its ends to fit the other. */
  private Maps sum(Maps first, Maps second) {
    int side = Math.max(first.side(), second.side());
    int channels = Math.max(first.channels(), second.channels());
    String sum = graph.node("Add", pad(first, side, channels), pad(second, side, channels));
    return new Maps(sum, side, channels);
  }

  private String pad(Maps in, int side, int channels) {
    int pixels = side - in.side();
    int planes = channels - in.channels();
    return pixels == 0 && planes == 0
        ? in.name()
        : graph.node("Pad", in.name(), graph.longs(0, 0, 0, 0, 0, planes, pixels, pixels));
  }
}

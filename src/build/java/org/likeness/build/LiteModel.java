package org.likeness.build;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.likeness.build.OnnxGraph.Window;
import org.tensorflow.lite.schema.ActivationFunctionType;
import org.tensorflow.lite.schema.BuiltinOperator;
import org.tensorflow.lite.schema.BuiltinOptionsUnion;
import org.tensorflow.lite.schema.Model;
import org.tensorflow.lite.schema.ModelT;
import org.tensorflow.lite.schema.OperatorT;
import org.tensorflow.lite.schema.Padding;
import org.tensorflow.lite.schema.SubGraphT;

/**
 * Translates the TensorFlow Lite operators that MediaPipe's networks use to ONNX.
 *
 * <p>Feature maps turn from channels last to channels first. They also gain channels of zeros, up
 * to a multiple of {@link #BLOCK}: only then does ONNX Runtime keep them in its fast layout.
 */
final class LiteModel {
  private static final int BLOCK = 16;
  private static final int COLOURS = 3;

  private final ModelT model;
  private final SubGraphT source;
  private final OnnxGraph graph = new OnnxGraph();

  /** By a tensor's index: its ONNX value, or the operator that has yet to be translated for it. */
  private final Map<Integer, String> values = new HashMap<>();

  private final Map<Integer, OperatorT> producers = new HashMap<>();

  private LiteModel(ByteBuffer file) {
    model = Model.getRootAsModel(file).unpack();
    source = model.getSubgraphs()[0];
    for (OperatorT operator : source.getOperators()) {
      producers.put(operator.getOutputs()[0], operator);
    }
  }

  /** The network with its own size and outputs. */
  static OnnxGraph whole(ByteBuffer file) {
    LiteModel lite = new LiteModel(file);
    return lite.translate(lite.shape(lite.source.getInputs()[0])[1], lite.source.getOutputs());
  }

  /** The layers that lead to the given tensors, for pictures of any size. */
  static OnnxGraph backbone(ByteBuffer file, int... tensors) {
    return new LiteModel(file).translate(OnnxGraph.ANY, tensors);
  }

  private OnnxGraph translate(int side, int[] outputs) {
    values.put(source.getInputs()[0], graph.input(side));
    for (int output : outputs) {
      graph.output(unpadded(output));
    }
    return graph;
  }

  private String value(int tensor) {
    if (!values.containsKey(tensor)) {
      values.put(tensor, translate(producers.get(tensor)));
    }
    return values.get(tensor);
  }

  private String translate(OperatorT operator) {
    int[] in = operator.getInputs();
    int out = operator.getOutputs()[0];
    BuiltinOptionsUnion options = operator.getBuiltinOptions();
    int code = model.getOperatorCodes()[(int) operator.getOpcodeIndex()].getDeprecatedBuiltinCode();
    return switch (code) {
      case BuiltinOperator.CONV_2D -> {
        var conv = options.asConv2DOptions();
        Window window = window(shape(in[1])[1], conv.getStrideW(), conv.getPadding());
        yield activate(convolve(in, window), conv.getFusedActivationFunction());
      }
      case BuiltinOperator.DEPTHWISE_CONV_2D -> {
        var conv = options.asDepthwiseConv2DOptions();
        Window window = window(shape(in[1])[1], conv.getStrideW(), conv.getPadding());
        String maps = perChannel(value(in[0]), weights(in[1]), weights(in[2]), window);
        yield activate(maps, conv.getFusedActivationFunction());
      }
      case BuiltinOperator.MAX_POOL_2D -> {
        var pool = options.asPool2DOptions();
        Window window = window(pool.getFilterWidth(), pool.getStrideW(), pool.getPadding());
        yield graph.pool("MaxPool", value(in[0]), window);
      }
      case BuiltinOperator.ADD -> graph.node("Add", value(in[0]), value(in[1]));
      case BuiltinOperator.RELU -> graph.node("Relu", value(in[0]));
      case BuiltinOperator.PRELU -> leak(value(in[0]), weights(in[1]));
      case BuiltinOperator.PAD -> addChannels(in[0], width(out));
      case BuiltinOperator.RESIZE_BILINEAR -> enlarge(in[0], shape(out)[1] / shape(in[0])[1]);
      case BuiltinOperator.RESHAPE -> rows(in[0]);
      case BuiltinOperator.CONCATENATION ->
          graph.node(
              "Concat",
              Arrays.stream(in).mapToObj(this::value).toList(),
              OnnxGraph.attribute("axis", options.asConcatenationOptions().getAxis()));
      default -> throw new IllegalArgumentException("No translation for operator " + code);
    };
  }

  private String convolve(int[] in, Window window) {
    float[] weights = weights(in[1]);
    float[] biases = weights(in[2]);
    int inputs = channels(in[0]);
    int width = width(in[0]);
    int outputs = padded(biases.length);
    int pixels = window.side() * window.side();
    float[] kernels = new float[outputs * width * pixels];
    for (int i = 0; i < weights.length; i++) {
      // From output, row, column and input to output, input, row and column.
      kernels[(i / inputs / pixels * width + i % inputs) * pixels + i / inputs % pixels] =
          weights[i];
    }
    String constant = graph.floats(kernels, outputs, width, window.side(), window.side());
    return graph.convolve(value(in[0]), constant, Arrays.copyOf(biases, outputs), 1, window);
  }

  /** Convolves each channel alone, with weights that are ordered by row, column and channel. */
  private String perChannel(String in, float[] weights, float[] biases, Window window) {
    int width = padded(biases.length);
    int pixels = window.side() * window.side();
    float[] kernels = new float[width * pixels];
    for (int i = 0; i < weights.length; i++) {
      kernels[i % biases.length * pixels + i / biases.length] = weights[i];
    }
    String constant = graph.floats(kernels, width, 1, window.side(), window.side());
    return graph.convolve(in, constant, Arrays.copyOf(biases, width), width, window);
  }

  private String activate(String in, byte function) {
    return switch (function) {
      case ActivationFunctionType.NONE -> in;
      case ActivationFunctionType.RELU6 -> graph.node("Clip", in, graph.scalar(0), graph.scalar(6));
      default -> throw new IllegalArgumentException("No translation for activation " + function);
    };
  }

  private String leak(String in, float[] slopes) {
    int width = padded(slopes.length);
    return graph.node("PRelu", in, graph.floats(Arrays.copyOf(slopes, width), width, 1, 1));
  }

  /** Appends channels of zeros by a convolution, since ONNX's Pad leaves the fast layout. */
  private String addChannels(int tensor, int outputs) {
    int inputs = width(tensor);
    if (outputs == inputs) {
      return value(tensor);
    }
    int added = outputs - inputs;
    String kernels = graph.floats(new float[added * inputs], added, inputs, 1, 1);
    String zeros = graph.convolve(value(tensor), kernels, new float[added], 1, Window.PIXEL);
    return graph.node("Concat", List.of(value(tensor), zeros), OnnxGraph.attribute("axis", 1));
  }

  private String enlarge(int tensor, int factor) {
    String scales = graph.floats(new float[] {1, 1, factor, factor}, 4);
    return graph.node(
        "Resize", List.of(value(tensor), "", scales), OnnxGraph.attribute("mode", "linear"));
  }

  /** For each picture one row, in TensorFlow's order: by row, column and channel. */
  private String rows(int tensor) {
    String last =
        graph.node("Transpose", List.of(unpadded(tensor)), OnnxGraph.list("perm", 0, 2, 3, 1));
    return graph.node("Flatten", last);
  }

  private String unpadded(int tensor) {
    if (shape(tensor).length < 4 || width(tensor) == channels(tensor)) {
      return value(tensor);
    }
    return graph.node(
        "Slice", value(tensor), graph.longs(0), graph.longs(channels(tensor)), graph.longs(1));
  }

  /** Weights are stored as half floats, which an operator of their own expands. */
  private float[] weights(int tensor) {
    int stored = producers.get(tensor).getInputs()[0];
    int[] bytes = model.getBuffers()[(int) source.getTensors()[stored].getBuffer()].getData();
    float[] weights = new float[bytes.length / 2];
    for (int i = 0; i < weights.length; i++) {
      int half = bytes[2 * i] | bytes[2 * i + 1] << 8;
      // Moved into a float's fields, a finite half is too small by the difference of the biases.
      weights[i] = Float.intBitsToFloat((half & 0x8000) << 16 | (half & 0x7fff) << 13) * 0x1p112f;
    }
    return weights;
  }

  private int[] shape(int tensor) {
    return source.getTensors()[tensor].getShape();
  }

  private int channels(int tensor) {
    return shape(tensor)[3];
  }

  /** The number of channels with the added ones. */
  private int width(int tensor) {
    return tensor == source.getInputs()[0] ? COLOURS : padded(channels(tensor));
  }

  private static int padded(int channels) {
    return (channels + BLOCK - 1) / BLOCK * BLOCK;
  }

  private static Window window(int side, int stride, byte padding) {
    return new Window(side, stride, padding == Padding.SAME);
  }
}

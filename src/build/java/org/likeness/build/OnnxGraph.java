package org.likeness.build;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.AttributeProto.AttributeType;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnx.proto.OnnxMl.TensorShapeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import com.google.protobuf.ByteString;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** An ONNX model under construction. Its values are known by the names that its methods give. */
final class OnnxGraph {
  /** An extent that the caller of the network chooses. */
  static final int ANY = -1;

  private static final int IR_VERSION = 7;
  private static final int OPERATOR_SET = 13;

  private final ModelProto.Builder model;
  private final GraphProto.Builder graph;
  private int names;

  OnnxGraph() {
    this(ModelProto.newBuilder().setIrVersion(IR_VERSION));
    model.addOpsetImportBuilder().setVersion(OPERATOR_SET);
    graph.setName("network");
  }

  private OnnxGraph(ModelProto.Builder model) {
    this.model = model;
    this.graph = model.getGraphBuilder();
  }

  static OnnxGraph read(Path file) throws IOException {
    return new OnnxGraph(ModelProto.parseFrom(Files.readAllBytes(file)).toBuilder());
  }

  GraphProto.Builder proto() {
    return graph;
  }

  /** Any number of RGB pictures, channels first. */
  String input(int side) {
    ValueInfoProto.Builder input = floatTensor("pictures");
    TensorShapeProto.Builder shape =
        input.getTypeBuilder().getTensorTypeBuilder().getShapeBuilder();
    shape.addDimBuilder().setDimParam("count");
    shape.addDimBuilder().setDimValue(3);
    for (String axis : List.of("height", "width")) {
      if (side == ANY) {
        shape.addDimBuilder().setDimParam(axis);
      } else {
        shape.addDimBuilder().setDimValue(side);
      }
    }
    graph.addInput(input);
    return input.getName();
  }

  void output(String value) {
    graph.addOutput(floatTensor(value));
  }

  String node(String operator, String... inputs) {
    return node(operator, List.of(inputs));
  }

  String node(String operator, List<String> inputs, AttributeProto... attributes) {
    String name = operator + "." + names++;
    graph.addNode(
        NodeProto.newBuilder()
            .setOpType(operator)
            .addAllInput(inputs)
            .addOutput(name)
            .addAllAttribute(List.of(attributes)));
    return name;
  }

  /** A convolution. A padded one keeps the size, up to the stride, as TensorFlow's SAME does. */
  String convolve(String in, String weights, float[] biases, int groups, Window window) {
    return node(
        "Conv",
        List.of(in, weights, floats(biases, biases.length)),
        window.attributes(attribute("group", groups)));
  }

  String pool(String operator, String in, Window window) {
    return node(operator, List.of(in), window.attributes());
  }

  /** A square kernel's side, its step, and whether the picture is padded for it. */
  record Window(int side, int stride, boolean padded) {
    static final Window PIXEL = new Window(1, 1, false);

    private AttributeProto[] attributes(AttributeProto... others) {
      AttributeProto[] all = Arrays.copyOf(others, others.length + 3);
      all[others.length] = list("kernel_shape", side, side);
      all[others.length + 1] = list("strides", stride, stride);
      all[others.length + 2] = attribute("auto_pad", padded && side > 1 ? "SAME_UPPER" : "NOTSET");
      return all;
    }
  }

  String floats(float[] values, int... shape) {
    return constant(DataType.FLOAT, bytes(values).toByteArray(), shape);
  }

  static ByteString bytes(float[] values) {
    ByteBuffer bytes = littleEndian(values.length * Float.BYTES);
    bytes.asFloatBuffer().put(values);
    return ByteString.copyFrom(bytes);
  }

  String scalar(float value) {
    return floats(new float[] {value});
  }

  String longs(long... values) {
    ByteBuffer bytes = littleEndian(values.length * Long.BYTES);
    bytes.asLongBuffer().put(values);
    return constant(DataType.INT64, bytes.array(), values.length);
  }

  String constant(DataType type, byte[] bytes, int... shape) {
    String name = "constant." + names++;
    graph.addInitializer(
        TensorProto.newBuilder()
            .setName(name)
            .setDataType(type.getNumber())
            .addAllDims(Arrays.stream(shape).asLongStream().boxed().toList())
            .setRawData(ByteString.copyFrom(bytes)));
    return name;
  }

  void write(Path file) throws IOException {
    Files.write(file, model.build().toByteArray());
  }

  static AttributeProto attribute(String name, int value) {
    return named(name, AttributeType.INT).setI(value).build();
  }

  static AttributeProto attribute(String name, String value) {
    return named(name, AttributeType.STRING).setS(ByteString.copyFromUtf8(value)).build();
  }

  static AttributeProto list(String name, long... values) {
    return named(name, AttributeType.INTS)
        .addAllInts(Arrays.stream(values).boxed().toList())
        .build();
  }

  private static AttributeProto.Builder named(String name, AttributeType type) {
    return AttributeProto.newBuilder().setName(name).setType(type);
  }

  private static ValueInfoProto.Builder floatTensor(String name) {
    ValueInfoProto.Builder value = ValueInfoProto.newBuilder().setName(name);
    value.getTypeBuilder().getTensorTypeBuilder().setElemType(DataType.FLOAT_VALUE);
    return value;
  }

  private static ByteBuffer littleEndian(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}

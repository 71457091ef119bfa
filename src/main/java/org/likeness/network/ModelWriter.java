package org.likeness.network;

import com.google.flatbuffers.FlatBufferBuilder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Assembles a TensorFlow Lite model from a few kinds of layer. The field numbers and codes are
 * those of TensorFlow Lite's {@code schema.fbs}, version 3.
 */
public final class ModelWriter {
  private static final int SCHEMA_VERSION = 3;
  private static final int FLOAT32 = 0;
  private static final int INT32 = 2;
  private static final int SAME = 0;
  private static final int VALID = 1;
  private static final int LINEAR = 0;
  private static final int RELU = 1;

  private final FlatBufferBuilder out;
  private final List<Integer> buffers = new ArrayList<>();
  private final List<Integer> tensors = new ArrayList<>();
  private final List<Integer> operators = new ArrayList<>();

  /** A square of {@code side} pixels, with its place among the model's tensors. */
  public record Tensor(int index, int side, int channels) {}

  /** Square kernels, ordered by output channel, row, column and input channel. */
  public record Kernels(int side, float[] weights, float[] biases) {}

  private enum Operation {
    ADD(0, 11),
    AVERAGE_POOL(1, 5),
    CONVOLUTION(3, 1),
    MAX_POOL(17, 5),
    PAD(34, 22);

    private final int code;
    private final int optionsType;

    Operation(int code, int optionsType) {
      this.code = code;
      this.optionsType = optionsType;
    }
  }

  /** A writer that starts with room for the given number of bytes, outside the heap. */
  public ModelWriter(int bytes) {
    out =
        new FlatBufferBuilder(
            bytes,
            new FlatBufferBuilder.ByteBufferFactory() {
              @Override
              public ByteBuffer newByteBuffer(int capacity) {
                return ByteBuffer.allocateDirect(capacity).order(ByteOrder.LITTLE_ENDIAN);
              }
            });
    buffers.add(scalars()); // Buffer 0 is empty, and stands for no constant data.
  }

  public Tensor variable(int side, int channels) {
    return new Tensor(tensor(FLOAT32, 0, 1, side, side, channels), side, channels);
  }

  /** At stride 1 the input is padded to keep its size; at larger strides it is not padded. */
  public Tensor convolve(Tensor in, Kernels kernels, int stride, boolean rectify) {
    int count = kernels.biases().length;
    int side = stride == 1 ? in.side() : (in.side() - kernels.side()) / stride + 1;
    int weights = constant(kernels.weights(), count, kernels.side(), kernels.side(), in.channels());
    int biases = constant(kernels.biases(), count);
    int options = scalars(stride == 1 ? SAME : VALID, stride, stride, rectify ? RELU : LINEAR);
    return apply(
        Operation.CONVOLUTION, options, variable(side, count), in.index(), weights, biases);
  }

  public Tensor maxPool(Tensor in, int window) {
    return pool(Operation.MAX_POOL, in, window);
  }

  public Tensor averagePool(Tensor in, int window) {
    return pool(Operation.AVERAGE_POOL, in, window);
  }

  /** max(0, first + second), where each is padded with zeros at its ends to fit the other. */
  public Tensor rectifiedSum(Tensor first, Tensor second) {
    Tensor sum =
        variable(
            Math.max(first.side(), second.side()), Math.max(first.channels(), second.channels()));
    int[] terms = {pad(first, sum).index(), pad(second, sum).index()};
    return apply(Operation.ADD, scalars(RELU), sum, terms);
  }

  /** Ends the model, and gives its bytes. */
  public ByteBuffer finish(Tensor input, Tensor output) {
    int graph =
        table(vector(tensors), ints(input.index()), ints(output.index()), vector(operators));
    int graphs = vector(List.of(graph));
    int codes = vector(Stream.of(Operation.values()).map(each -> scalars(each.code)).toList());
    int data = vector(buffers);
    out.startTable(5);
    out.addInt(0, SCHEMA_VERSION, 0);
    out.addOffset(1, codes, 0);
    out.addOffset(2, graphs, 0);
    out.addOffset(4, data, 0);
    out.finish(out.endTable(), "TFL3");
    return out.dataBuffer().slice();
  }

  private Tensor pool(Operation operation, Tensor in, int window) {
    Tensor pooled = variable((in.side() - window) / 2 + 1, in.channels());
    return apply(operation, scalars(VALID, 2, 2, window, window), pooled, in.index());
  }

  private Tensor pad(Tensor in, Tensor shape) {
    int pixels = shape.side() - in.side();
    int channels = shape.channels() - in.channels();
    if (pixels == 0 && channels == 0) {
      return in;
    }
    int[] margins = {0, 0, 0, pixels, 0, pixels, 0, channels};
    int buffer = buffer(margins.length, bytes -> bytes.asIntBuffer().put(margins));
    int[] inputs = {in.index(), tensor(INT32, buffer, 4, 2)};
    return apply(Operation.PAD, scalars(), variable(shape.side(), shape.channels()), inputs);
  }

  private Tensor apply(Operation operation, int options, Tensor result, int... inputs) {
    int from = ints(inputs);
    int to = ints(result.index());
    out.startTable(5);
    out.addInt(0, operation.ordinal(), 0);
    out.addOffset(1, from, 0);
    out.addOffset(2, to, 0);
    out.addInt(3, operation.optionsType, 0);
    out.addOffset(4, options, 0);
    operators.add(out.endTable());
    return result;
  }

  private int constant(float[] values, int... shape) {
    return tensor(
        FLOAT32, buffer(values.length, bytes -> bytes.asFloatBuffer().put(values)), shape);
  }

  private int buffer(int words, Consumer<ByteBuffer> fill) {
    fill.accept(out.createUnintializedVector(1, words * Integer.BYTES, 16));
    buffers.add(table(out.endVector()));
    return buffers.size() - 1;
  }

  private int tensor(int type, int buffer, int... shape) {
    int dimensions = ints(shape);
    out.startTable(3);
    out.addOffset(0, dimensions, 0);
    out.addInt(1, type, 0);
    out.addInt(2, buffer, 0);
    tensors.add(out.endTable());
    return tensors.size() - 1;
  }

  /** The format is little-endian, so a small int also serves where the schema has a byte. */
  private int scalars(int... fields) {
    out.startTable(fields.length);
    for (int i = 0; i < fields.length; i++) {
      out.addInt(i, fields[i], 0);
    }
    return out.endTable();
  }

  private int table(int... offsets) {
    out.startTable(offsets.length);
    for (int i = 0; i < offsets.length; i++) {
      out.addOffset(i, offsets[i], 0);
    }
    return out.endTable();
  }

  private int ints(int... values) {
    out.createUnintializedVector(Integer.BYTES, values.length, Integer.BYTES)
        .asIntBuffer()
        .put(values);
    return out.endVector();
  }

  private int vector(List<Integer> tables) {
    return out.createVectorOfTables(tables.stream().mapToInt(Integer::intValue).toArray());
  }
}

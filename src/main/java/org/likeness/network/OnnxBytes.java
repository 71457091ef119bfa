package org.likeness.network;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Map;

/**
 * Looks into an ONNX file before the runtime does, which would follow a reference to any other file
 * that the model names. The field numbers are those of {@code onnx.proto}.
 */
final class OnnxBytes {
  private static final int VARINT = 0;
  private static final int FIXED_64 = 1;
  private static final int DELIMITED = 2;
  private static final int FIXED_32 = 5;

  private static final int VERSION_TAG = 1 << 3 | VARINT;
  private static final int EXTERNAL_DATA = 13;
  private static final byte NEWEST_VERSION = 10;
  private static final byte NEWEST_OPERATORS = 21;
  private static final byte LAST_COMPATIBLE_OPERATORS = 25;

  /** Protobuf's own limit on nesting. */
  private static final int DEEPEST = 100;

  private static final String MALFORMED = "it is no ONNX file, or only part of one";

  /** The messages that lead to a tensor or to an operator set. */
  private enum Message {
    MODEL,
    FUNCTION,
    GRAPH,
    NODE,
    ATTRIBUTE,
    SPARSE,
    OPERATOR_SET,
    TENSOR;

    Map<Integer, Message> parts() {
      return switch (this) {
        case MODEL -> Map.of(7, GRAPH, 8, OPERATOR_SET, 25, FUNCTION);
        case FUNCTION -> Map.of(7, NODE, 9, OPERATOR_SET, 11, ATTRIBUTE);
        case GRAPH -> Map.of(1, NODE, 5, TENSOR, 15, SPARSE);
        case NODE -> Map.of(5, ATTRIBUTE);
        case ATTRIBUTE ->
            Map.of(5, TENSOR, 6, GRAPH, 10, TENSOR, 11, GRAPH, 22, SPARSE, 23, SPARSE);
        case SPARSE -> Map.of(1, TENSOR, 2, TENSOR);
        case TENSOR, OPERATOR_SET -> Map.of();
      };
    }
  }

  private OnnxBytes() {}

  /**
   * Refuses what is no model, and a model with weights that its checksum would not cover.
   *
   * <p>It also lowers the versions that a recent exporter marks a file with, for which alone the
   * runtime would refuse it. Those only add types and operators, whose use is still refused.
   */
  static void prepare(byte[] model) throws IOException {
    if (model.length < 2) {
      throw new IOException(MALFORMED);
    }
    try {
      walk(ByteBuffer.wrap(model), Message.MODEL, 0);
    } catch (BufferUnderflowException e) {
      throw new IOException(MALFORMED, e);
    }
    if (model[0] == VERSION_TAG && model[1] > NEWEST_VERSION) {
      model[1] = NEWEST_VERSION;
    }
  }

  private static void walk(ByteBuffer bytes, Message message, int depth) throws IOException {
    if (message == Message.OPERATOR_SET) {
      lowerStandardSet(bytes);
    }
    while (bytes.hasRemaining()) {
      int tag = (int) varint(bytes);
      ByteBuffer content = content(bytes, tag & 7);
      if (tag >>> 3 == 0 || depth > DEEPEST) {
        throw new IOException(MALFORMED);
      }
      if (message == Message.TENSOR && tag >>> 3 == EXTERNAL_DATA) {
        throw new IOException("it keeps its weights in another file, as external data");
      }
      Message part = message.parts().get(tag >>> 3);
      if (part != null && (tag & 7) == DELIMITED) {
        walk(content, part, depth + 1);
      }
    }
  }

  /** The standard set has no name, and so at most two tags, a length of 0 and its version. */
  private static void lowerStandardSet(ByteBuffer set) {
    int last = set.limit() - 1;
    if ((last == 1 || last == 3) && set.get(last) <= LAST_COMPATIBLE_OPERATORS) {
      set.put(last, (byte) Math.min(NEWEST_OPERATORS, set.get(last)));
    }
  }

  /** Steps over a field's value, and gives it unless it is a varint. */
  private static ByteBuffer content(ByteBuffer bytes, int wireType) throws IOException {
    long number = wireType == VARINT || wireType == DELIMITED ? varint(bytes) : 0;
    long length =
        switch (wireType) {
          case VARINT -> 0;
          case FIXED_64 -> Long.BYTES;
          case DELIMITED -> number;
          case FIXED_32 -> Integer.BYTES;
          default -> -1;
        };
    if (length < 0 || length > bytes.remaining()) {
      throw new IOException(MALFORMED);
    }
    ByteBuffer content = bytes.slice(bytes.position(), (int) length);
    bytes.position(bytes.position() + (int) length);
    return content;
  }

  private static long varint(ByteBuffer bytes) {
    long value = 0;
    byte next = -1;
    for (int shift = 0; next < 0; shift += 7) {
      next = bytes.get();
      value |= (next & 0x7fL) << shift;
    }
    return value;
  }
}

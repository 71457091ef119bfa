package org.likeness.network;

import ai.onnxruntime.NodeInfo;
import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import ai.onnxruntime.platform.Fp16Conversions;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/**
 * An ONNX model with one input. It loads at first use. Any number of threads may run it at once,
 * and each run keeps to its caller's thread.
 */
public final class Network {
  /** Java frees a direct buffer only when it collects garbage, so runs share them. */
  private static final Deque<ByteBuffer> IDLE_BUFFERS = new ConcurrentLinkedDeque<>();

  private static final List<OnnxJavaType> INPUT_TYPES =
      List.of(OnnxJavaType.FLOAT, OnnxJavaType.FLOAT16, OnnxJavaType.UINT8);

  private final String name;
  private final String remedy;
  private final Source source;
  private @Nullable Loaded loaded;

  /** Gives the model's bytes. */
  interface Source {
    byte[] read() throws IOException;
  }

  private record Loaded(OrtSession session, String inputName, TensorInfo input) {}

  Network(String name, String remedy, Source source) {
    this.name = name;
    this.remedy = remedy;
    this.source = source;
  }

  /** One of the networks that {@code src/build/weights.xml} puts on the class path. */
  public static Network packaged(String name) {
    return new Network(
        name,
        "Close other programs to free memory, or install Likeness again.",
        () -> resource("/org/likeness/weights/" + name + ".onnx"));
  }

  /** Does now what the first run would have to do. */
  public void load() {
    loaded();
  }

  /** The outputs that are arrays of floats, in the model's order. */
  public List<Tensor> run(Tensor input) {
    Loaded model = loaded();
    OnnxJavaType type = model.input().type;
    ByteBuffer buffer = buffer(input.values(), type);
    try (OnnxTensor in =
            OnnxTensor.createTensor(OnnxRuntime.environment(), buffer, input.shape(), type);
        OrtSession.Result result = model.session().run(Map.of(model.inputName(), in))) {
      List<Tensor> outputs = new ArrayList<>();
      for (Map.Entry<String, OnnxValue> output : result) {
        if (output.getValue() instanceof OnnxTensor out) {
          FloatBuffer floats = out.getFloatBuffer();
          if (floats != null) {
            float[] values = new float[floats.remaining()];
            floats.get(values);
            outputs.add(new Tensor(values, out.getInfo().getShape()));
          }
        }
      }
      return outputs;
    } catch (OrtException e) {
      throw refusal("could not be run", e);
    } finally {
      IDLE_BUFFERS.push(buffer);
      Reference.reachabilityFence(this);
    }
  }

  /** The extents of the input; those that the caller may choose are negative. */
  long[] inputShape() {
    return loaded().input().getShape();
  }

  /** Whether the input is whole numbers from 0 to 255. */
  boolean takesBytes() {
    return loaded().input().type == OnnxJavaType.UINT8;
  }

  /** A failure that names the network and the remedy. The problem continues "The network N". */
  LikenessException refusal(String problem) {
    return new LikenessException(Text.format("The network %s %s. %s", name, problem, remedy));
  }

  private LikenessException refusal(String problem, Exception cause) {
    LikenessException refusal = refusal(problem + " (" + OnnxRuntime.reason(cause) + ")");
    refusal.initCause(cause);
    return refusal;
  }

  private synchronized Loaded loaded() {
    if (loaded == null) {
      try {
        OrtSession session = OnnxRuntime.open(source.read(), this);
        List<NodeInfo> inputs = List.copyOf(session.getInputInfo().values());
        if (inputs.size() != 1) {
          throw refusal("has " + Text.count(inputs.size(), "input") + ", not one for a picture");
        }
        if (!(inputs.get(0).getInfo() instanceof TensorInfo input)
            || !INPUT_TYPES.contains(input.type)) {
          throw refusal("takes neither floats nor bytes, and so no picture");
        }
        loaded = new Loaded(session, inputs.get(0).getName(), input);
      } catch (IOException | OrtException e) {
        throw refusal("could not be loaded", e);
      }
    }
    return loaded;
  }

  private static byte[] resource(String path) throws IOException {
    try (InputStream in = Network.class.getResourceAsStream(path)) {
      if (in == null) {
        throw new IOException("it is missing");
      }
      return in.readAllBytes();
    }
  }

  private static ByteBuffer buffer(float[] values, OnnxJavaType type) {
    int bytes = values.length * type.size;
    ByteBuffer buffer = IDLE_BUFFERS.poll();
    if (buffer == null || buffer.capacity() < bytes) {
      buffer = ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
    }
    buffer.clear().limit(bytes);
    if (type == OnnxJavaType.FLOAT) {
      buffer.asFloatBuffer().put(values);
    } else if (type == OnnxJavaType.FLOAT16) {
      buffer
          .asShortBuffer()
          .put(Fp16Conversions.convertFloatBufferToFp16Buffer(FloatBuffer.wrap(values)));
    } else {
      for (int i = 0; i < bytes; i++) {
        buffer.put(i, (byte) Math.min(255, Math.round(values[i])));
      }
    }
    return buffer;
  }
}

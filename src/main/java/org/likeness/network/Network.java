package org.likeness.network;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.io.IOException;
import java.io.InputStream;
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
  private static final Deque<FloatBuffer> IDLE_BUFFERS = new ConcurrentLinkedDeque<>();

  private final String name;
  private @Nullable OrtSession session;

  private Network(String name) {
    this.name = name;
  }

  /** One of the networks that {@code src/build/weights.xml} puts on the class path. */
  public static Network packaged(String name) {
    return new Network(name);
  }

  /** Does now what the first run would have to do. */
  public void load() {
    session();
  }

  /** The outputs, in the model's order. */
  public List<Tensor> run(Tensor input) {
    OrtSession loaded = session();
    FloatBuffer buffer = buffer(input.values());
    try (OnnxTensor in = OnnxTensor.createTensor(OnnxRuntime.environment(), buffer, input.shape());
        OrtSession.Result result =
            loaded.run(Map.of(loaded.getInputNames().iterator().next(), in))) {
      List<Tensor> outputs = new ArrayList<>();
      for (Map.Entry<String, OnnxValue> output : result) {
        OnnxTensor out = (OnnxTensor) output.getValue();
        outputs.add(new Tensor(out.getFloatBuffer().array(), out.getInfo().getShape()));
      }
      return outputs;
    } catch (OrtException e) {
      throw failure("could not be run", e);
    } finally {
      IDLE_BUFFERS.push(buffer);
    }
  }

  private synchronized OrtSession session() {
    if (session == null) {
      try (InputStream in =
          Network.class.getResourceAsStream("/org/likeness/weights/" + name + ".onnx")) {
        if (in == null) {
          throw new IOException("it is missing");
        }
        session = OnnxRuntime.open(in.readAllBytes());
      } catch (IOException | OrtException e) {
        throw failure("could not be loaded", e);
      }
    }
    return session;
  }

  private static FloatBuffer buffer(float[] values) {
    FloatBuffer buffer = IDLE_BUFFERS.poll();
    if (buffer == null || buffer.capacity() < values.length) {
      ByteBuffer bytes = ByteBuffer.allocateDirect(values.length * Float.BYTES);
      buffer = bytes.order(ByteOrder.nativeOrder()).asFloatBuffer();
    }
    return buffer.clear().put(values).flip();
  }

  private LikenessException failure(String what, Exception cause) {
    return new LikenessException(
        Text.format(
            "The network %s %s (%s). Close other programs to free memory, or install Likeness again.",
            name, what, cause.getMessage()),
        cause);
  }
}

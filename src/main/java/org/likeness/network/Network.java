package org.likeness.network;

import static org.bytedeco.tensorflowlite.global.tensorflowlite.kTfLiteOk;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.Supplier;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.tensorflowlite.BuiltinOpResolver;
import org.bytedeco.tensorflowlite.FlatBufferModel;
import org.bytedeco.tensorflowlite.Interpreter;
import org.bytedeco.tensorflowlite.InterpreterBuilder;
import org.bytedeco.tensorflowlite.TfLiteTensor;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Frame;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/**
 * A TensorFlow Lite model that takes one RGB picture. Any thread may run it.
 *
 * <p>It loads at first use. Its interpreters are pooled and live as long as the program, so a run
 * allocates no native memory.
 */
public final class Network {
  /** Each interpreter holds its own copy of the weights. */
  private static final int MOST_INTERPRETERS = 16;

  /** TensorFlow Lite's least severity to log, which its Java binding has no setter for. */
  private static final String LOG_LEVEL =
      "_ZN6tflite16logging_internal13MinimalLogger21minimum_log_severity_E";

  private static final int LOG_WARNINGS = 2;

  private final Supplier<ByteBuffer> loader;
  private final float gain;
  private final float[] offsets;
  private final Semaphore vacancies =
      new Semaphore(Math.min(MOST_INTERPRETERS, Runtime.getRuntime().availableProcessors()));
  private final Deque<Instance> idle = new ConcurrentLinkedDeque<>();

  /** Interpreters read from this buffer without owning it. */
  private @Nullable ByteBuffer model;

  /**
   * A network whose {@code loader} gives the model's bytes in a direct buffer. It is fed {@code
   * gain * level + offsets[channel]}, for levels from 0 to 1.
   */
  public Network(Supplier<ByteBuffer> loader, float gain, float... offsets) {
    this.loader = loader;
    this.gain = gain;
    this.offsets = offsets;
  }

  /** A network whose model is one of the {@link Weights}. */
  public static Network of(String file, float gain, float offset) {
    return new Network(
        () -> {
          byte[] bytes = Weights.read(file);
          return ByteBuffer.allocateDirect(bytes.length).put(bytes).flip();
        },
        gain,
        offset,
        offset,
        offset);
  }

  /** The outputs for a grey or colour picture of the model's size. */
  public float[][] run(Frame picture, ToneCurve levels) {
    return withInstance(instance -> instance.run(picture, levels));
  }

  /** Does now what the first run would have to do. */
  public void load() {
    withInstance(Function.identity());
  }

  private <T> T withInstance(Function<Instance, T> use) {
    vacancies.acquireUninterruptibly();
    try {
      Instance pooled = idle.poll();
      Instance instance = pooled == null ? new Instance(model()) : pooled;
      T result = use.apply(instance);
      idle.push(instance);
      return result;
    } catch (LinkageError e) {
      throw new LikenessException(
          Text.format(
              "Faces need TensorFlow Lite, which did not load (%s). Install the release of Likeness"
                  + " for this platform.",
              e.getMessage()),
          e);
    } finally {
      vacancies.release();
    }
  }

  private synchronized ByteBuffer model() {
    if (model == null) {
      model = loader.get();
    }
    return model;
  }

  private final class Instance {
    // The interpreter refers to these two without owning them.
    private final FlatBufferModel graph;
    private final BuiltinOpResolver operators = new BuiltinOpResolver();
    private final Interpreter interpreter = new Interpreter((Pointer) null);
    private final FloatPointer input;
    private final FloatPointer[] outputs;
    private final float[] pixels;
    private final float[] plane;

    /** Only the C++ interface applies XNNPACK, without which the networks are ten times slower. */
    Instance(ByteBuffer model) {
      silenceGreeting();
      graph = FlatBufferModel.BuildFromBuffer(new BytePointer(model), model.remaining());
      try (InterpreterBuilder builder = new InterpreterBuilder(graph, operators)) {
        check(builder.apply(interpreter, 1));
      }
      check(interpreter.AllocateTensors());
      input = floats(interpreter.input_tensor(0));
      outputs = new FloatPointer[(int) interpreter.outputs().limit()];
      Arrays.setAll(outputs, i -> floats(interpreter.output_tensor(i)));
      pixels = new float[(int) input.capacity()];
      plane = new float[pixels.length / 3];
    }

    float[][] run(Frame picture, ToneCurve levels) {
      for (int channel = 0; channel < offsets.length; channel++) {
        if (channel < picture.channels()) {
          levels.apply(picture.plane(channel), plane);
        }
        interleave(channel);
      }

      input.put(pixels);
      check(interpreter.Invoke());
      float[][] results = new float[outputs.length][];
      for (int i = 0; i < results.length; i++) {
        results[i] = new float[(int) outputs[i].capacity()];
        outputs[i].get(results[i]);
      }
      return results;
    }

    private void interleave(int channel) {
      float offset = offsets[channel];
      for (int i = 0; i < plane.length; i++) {
        pixels[3 * i + channel] = gain * plane[i] + offset;
      }
    }

    /** Where the library does not export the level, it prints one line to standard error. */
    private static void silenceGreeting() {
      Pointer level = Loader.addressof(LOG_LEVEL);
      if (level != null) {
        new IntPointer(level).put(LOG_WARNINGS);
      }
    }

    private static FloatPointer floats(TfLiteTensor tensor) {
      return tensor.data().f().capacity(tensor.bytes() / Float.BYTES);
    }

    private static void check(int status) {
      if (status != kTfLiteOk) {
        throw new LikenessException(
            "TensorFlow Lite could not run a face network. Close other programs to free memory, or"
                + " install Likeness again.");
      }
    }
  }
}

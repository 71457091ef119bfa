package org.likeness.face.identify;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.likeness.network.ModelWriter;
import org.likeness.network.Weights;

/** The weights of the descriptor network, which are published in TensorFlow.js's layout. */
final class LayerWeights {
  private final ByteBuffer data =
      ByteBuffer.wrap(Weights.read("face_recognition_model.bin")).order(ByteOrder.LITTLE_ENDIAN);
  private final Map<String, Entry> entries = new HashMap<>();

  /** An array of floats or, where {@code scale} is not 0, of bytes that mean min + scale * byte. */
  private record Entry(int start, List<Integer> shape, float scale, float min) {
    int count() {
      int count = 1;
      for (int extent : shape) {
        count *= extent;
      }
      return count;
    }

    int end() {
      return start + count() * (scale == 0 ? Float.BYTES : 1);
    }
  }

  /** Streams the manifest, since starting an object mapper takes longer than all of the rest. */
  LayerWeights() {
    byte[] manifest = Weights.read("face_recognition_model-weights_manifest.json");
    try (JsonParser json = new JsonFactory().createParser(manifest)) {
      int start = 0;
      while (json.nextToken() != null) {
        if (json.currentToken() == JsonToken.FIELD_NAME && json.currentName().equals("name")) {
          String name = json.nextTextValue();
          Entry entry = readEntry(json, start);
          entries.put(name, entry);
          start = entry.end();
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A convolution, with the scaling and shift of each channel that follow it folded in. */
  ModelWriter.Kernels convolution(String layer) {
    float[] gains = values(entry(layer + "/scale/weights"));
    float[] shifts = values(entry(layer + "/scale/biases"));
    float[] biases = values(entry(layer + "/conv/bias"));
    for (int i = 0; i < biases.length; i++) {
      biases[i] = gains[i] * biases[i] + shifts[i];
    }
    Entry filters = entry(layer + "/conv/filters");
    return new ModelWriter.Kernels(filters.shape().get(0), byOutput(filters, gains), biases);
  }

  /** A fully connected layer without bias, as kernels of one pixel. */
  ModelWriter.Kernels projection(String layer) {
    Entry matrix = entry(layer);
    float[] gains = new float[matrix.shape().get(1)];
    Arrays.fill(gains, 1);
    return new ModelWriter.Kernels(1, byOutput(matrix, gains), new float[gains.length]);
  }

  private static Entry readEntry(JsonParser json, int start) throws IOException {
    List<Integer> shape = new ArrayList<>();
    float scale = 0;
    float min = 0;
    while (json.nextToken() != JsonToken.END_OBJECT) {
      if (json.currentToken().isNumeric() && json.getParsingContext().inArray()) {
        shape.add(json.getIntValue());
      } else if (json.currentToken().isNumeric()) {
        scale = json.currentName().equals("scale") ? json.getFloatValue() : scale;
        min = json.currentName().equals("min") ? json.getFloatValue() : min;
      }
    }
    return new Entry(start, shape, scale, min);
  }

  /** The file has the output channel last, and TensorFlow Lite wants it first. */
  private float[] byOutput(Entry entry, float[] gains) {
    float[] weights = new float[entry.count()];
    for (int output = 0; output < gains.length; output++) {
      gather(entry, output, gains, weights);
    }
    return weights;
  }

  /** A method of its own, since short calls are compiled sooner than one long loop. */
  private void gather(Entry entry, int output, float[] gains, float[] weights) {
    int length = weights.length / gains.length;
    byte[] bytes = data.array();
    float scale = gains[output] * entry.scale();
    float min = gains[output] * entry.min();
    int start = entry.start();
    boolean rounded = entry.scale() != 0;
    for (int i = 0, from = output; i < length; i++, from += gains.length) {
      weights[output * length + i] =
          rounded
              ? min + scale * (bytes[start + from] & 0xff)
              : gains[output] * data.getFloat(start + Float.BYTES * from);
    }
  }

  private float[] values(Entry entry) {
    return byOutput(entry, new float[] {1});
  }

  private Entry entry(String name) {
    return Objects.requireNonNull(entries.get(name), name);
  }
}

package org.likeness.build;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The weights of dlib's network, which are published in TensorFlow.js's layout. */
final class LayerWeights {
  private final Map<String, Entry> entries = new HashMap<>();

  /** An array of floats or, where {@code scale} is not 0, of bytes that mean min + scale * byte. */
  record Entry(byte[] bytes, int[] shape, float scale, float min) {
    float[] values() {
      if (scale == 0) {
        float[] values = new float[bytes.length / Float.BYTES];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(values);
        return values;
      }
      float[] values = new float[bytes.length];
      for (int i = 0; i < values.length; i++) {
        values[i] = min + scale * (bytes[i] & 0xff);
      }
      return values;
    }
  }

  LayerWeights(Path folder) throws IOException {
    Path manifest = folder.resolve("face_recognition_model-weights_manifest.json");
    ByteBuffer data =
        ByteBuffer.wrap(Files.readAllBytes(folder.resolve("face_recognition_model.bin")));
    ObjectMapper json = new ObjectMapper();
    for (JsonNode entry : json.readTree(manifest.toFile()).at("/0/weights")) {
      int[] shape = json.convertValue(entry.get("shape"), int[].class);
      float scale = entry.at("/quantization/scale").floatValue();
      float min = entry.at("/quantization/min").floatValue();
      int count = Arrays.stream(shape).reduce(1, Math::multiplyExact);
      byte[] bytes = new byte[count * (scale == 0 ? Float.BYTES : 1)];
      data.get(bytes);
      entries.put(entry.get("name").asText(), new Entry(bytes, shape, scale, min));
    }
  }

  Entry get(String name) {
    return Objects.requireNonNull(entries.get(name), name);
  }
}

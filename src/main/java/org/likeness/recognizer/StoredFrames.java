package org.likeness.recognizer;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.sequence.FrameSet;
import org.likeness.store.Archive;
import org.likeness.store.ArrayStore;
import org.likeness.task.LikenessException;
import org.likeness.task.Limits;

/** The frames of many sequences as arrays: their values, as bytes if all are, and their weights. */
final class StoredFrames {
  private StoredFrames() {}

  static void write(List<FrameSet> sequences, String name, ArrayStore arrays) {
    int dimension = sequences.get(0).dimension();
    int frames = sequences.stream().mapToInt(FrameSet::length).sum();
    boolean asBytes = sequences.stream().allMatch(FrameSet::isEightBit);
    long size = (long) frames * dimension * (asBytes ? 1 : Float.BYTES);
    if (size > Archive.LARGEST_ENTRY) {
      throw new LikenessException(
          "The model would hold more than 2 GB of " + name + " vectors. Lower frames or size.");
    }
    Limits.checkMemory("Saving the model", 3.0 * size, "Lower frames or size.");
    ByteBuffer bytes = ByteBuffer.allocate(asBytes ? frames * dimension : 0);
    FloatBuffer floats = FloatBuffer.allocate(asBytes ? 0 : frames * dimension);
    FloatBuffer weights = FloatBuffer.allocate(frames);
    for (FrameSet sequence : sequences) {
      for (int frame = 0; frame < sequence.length(); frame++) {
        weights.put(sequence.weight(frame));
        if (asBytes) {
          for (float value : sequence.rawFrame(frame)) {
            bytes.put((byte) value);
          }
        } else {
          floats.put(sequence.rawFrame(frame));
        }
      }
    }
    arrays.put(name + "-weights", weights.array());
    if (asBytes) {
      arrays.put(name + "-bytes", bytes.array());
    } else {
      arrays.put(name + "-values", floats.array());
    }
  }

  static List<FrameSet> read(int[] lengths, int dimension, String name, ArrayStore arrays) {
    long frames = Arrays.stream(lengths).asLongStream().sum();
    FloatBuffer weights = FloatBuffer.wrap(arrays.floats(name + "-weights", frames));
    Slicer slicer = slicer(arrays, name, frames * dimension, dimension);
    List<FrameSet> sequences = new ArrayList<>();
    for (int length : lengths) {
      FrameSet sequence = slicer.frames(weights.position(), weights.position() + length);
      double[] shares = new double[length];
      Arrays.setAll(shares, frame -> weights.get());
      if (Arrays.stream(shares).anyMatch(share -> share < 0) || Arrays.stream(shares).sum() == 0) {
        throw new IllegalArgumentException("a sequence has impossible weights");
      }
      sequences.add(sequence.weighted(shares));
    }
    return sequences;
  }

  private static Slicer slicer(ArrayStore arrays, String name, long size, int dimension) {
    if (arrays.has(name + "-bytes")) {
      byte[] bytes = arrays.bytes(name + "-bytes", size);
      return (from, to) ->
          FrameSet.ofBytes(Arrays.copyOfRange(bytes, from * dimension, to * dimension), dimension);
    }
    float[] values = arrays.floats(name + "-values", size);
    return (from, to) ->
        FrameSet.of(
            IntStream.range(from, to)
                .mapToObj(row -> Arrays.copyOfRange(values, row * dimension, (row + 1) * dimension))
                .toList());
  }

  private interface Slicer {
    FrameSet frames(int from, int to);
  }
}

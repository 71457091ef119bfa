package org.likeness.store;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.likeness.task.PublicApi;

/** The named arrays of a model or filter file. Names are lower-case words joined by hyphens. */
@PublicApi
public final class ArrayStore {
  private final Map<String, byte[]> entries;

  /** An empty store. */
  public ArrayStore() {
    this(Map.of());
  }

  /** A store of the little-endian bytes of each file entry. */
  public ArrayStore(Map<String, byte[]> entries) {
    this.entries = new TreeMap<>(entries);
  }

  /** The little-endian bytes of each array, by a name whose extension gives the element type. */
  public Map<String, byte[]> entries() {
    return Collections.unmodifiableMap(entries);
  }

  public void put(String name, byte[] values) {
    entries.put(name + ".u8", values);
  }

  public void put(String name, int[] values) {
    allocate(name + ".i32", values.length, Integer.BYTES).asIntBuffer().put(values);
  }

  public void put(String name, float[] values) {
    allocate(name + ".f32", values.length, Float.BYTES).asFloatBuffer().put(values);
  }

  public void put(String name, double[] values) {
    allocate(name + ".f64", values.length, Double.BYTES).asDoubleBuffer().put(values);
  }

  /** Gives the floats of one name another, if there are any. */
  void rename(String from, String to) {
    byte[] floats = entries.remove(from + ".f32");
    if (floats != null) {
      entries.put(to + ".f32", floats);
    }
  }

  /** Whether there is an array of this name, of any type. */
  public boolean has(String name) {
    return Stream.of(".u8", ".i32", ".f32", ".f64")
        .anyMatch(type -> entries.containsKey(name + type));
  }

  /** An array that must have the given length. */
  public byte[] bytes(String name, long length) {
    return find(name + ".u8", length, 1).array();
  }

  /** An array that must have the given length, and values from {@code least} to {@code most}. */
  public int[] ints(String name, long length, int least, int most) {
    ByteBuffer bytes = find(name + ".i32", length, Integer.BYTES);
    int[] values = new int[(int) length];
    bytes.asIntBuffer().get(values);
    require(
        Arrays.stream(values).allMatch(value -> value >= least && value <= most),
        name,
        "has a value out of range");
    return values;
  }

  /** An array of any length, whose values must be finite. */
  public float[] floats(String name) {
    return floats(name, entries.getOrDefault(name + ".f32", new byte[0]).length / Float.BYTES);
  }

  /** An array that must have the given length, and finite values. */
  public float[] floats(String name, long length) {
    ByteBuffer bytes = find(name + ".f32", length, Float.BYTES);
    float[] values = new float[(int) length];
    bytes.asFloatBuffer().get(values);
    for (float value : values) {
      require(Float.isFinite(value), name, "has a value that is not finite");
    }
    return values;
  }

  /** An array that must have the given length, and finite values. */
  public double[] doubles(String name, long length) {
    ByteBuffer bytes = find(name + ".f64", length, Double.BYTES);
    double[] values = new double[(int) length];
    bytes.asDoubleBuffer().get(values);
    require(
        Arrays.stream(values).allMatch(Double::isFinite), name, "has a value that is not finite");
    return values;
  }

  private ByteBuffer allocate(String entry, int length, int width) {
    ByteBuffer bytes =
        ByteBuffer.allocate(Math.multiplyExact(length, width)).order(ByteOrder.LITTLE_ENDIAN);
    entries.put(entry, bytes.array());
    return bytes;
  }

  private ByteBuffer find(String entry, long length, int width) {
    byte[] bytes = entries.get(entry);
    require(
        bytes != null && bytes.length % width == 0 && bytes.length / width == length,
        entry,
        "is missing or has the wrong length");
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Whoever reads the file turns this into a refusal that names it. */
  private static void require(boolean sound, String name, String fault) {
    if (!sound) {
      throw new IllegalArgumentException("the array " + name + " " + fault);
    }
  }
}

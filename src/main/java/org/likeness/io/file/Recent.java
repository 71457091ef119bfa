package org.likeness.io.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps the last few results of a slow step. A file is opened once for each of its series, and
 * going through all of it each time would cost the square of their number.
 */
public final class Recent<V> {
  private final int most;
  private final Map<Object, V> values = new LinkedHashMap<>(16, 0.75f, true);

  public Recent(int most) {
    this.most = most;
  }

  /** A key that changes with the file. */
  public static Object version(Path file) throws IOException {
    BasicFileAttributes state = Files.readAttributes(file, BasicFileAttributes.class);
    return List.of(file.toAbsolutePath(), state.size(), state.lastModifiedTime());
  }

  /** The kept value, or else a new one. Several threads may each make it. */
  public V get(Object key, Faults.Decoding<V> maker) throws IOException {
    synchronized (values) {
      V known = values.get(key);
      if (known != null) {
        return known;
      }
    }
    V made = maker.run();
    synchronized (values) {
      values.put(key, made);
      if (values.size() > most) {
        values.remove(values.keySet().iterator().next());
      }
    }
    return made;
  }
}

package org.likeness.io.dataset;

import java.util.List;
import java.util.Map;
import org.likeness.image.Example;

/**
 * Labelled sequences, each with a {@link FileSource}.
 *
 * @param poses the pose of each source that has one, by the source's name
 */
public record LabelledInput(List<Example> examples, Map<String, String> poses) {
  /** The pose that the pattern or the CSV gives an example; empty where it gives none. */
  public String pose(Example example) {
    return poses.getOrDefault(example.source().name(), "");
  }
}

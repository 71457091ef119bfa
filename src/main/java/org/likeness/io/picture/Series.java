package org.likeness.io.picture;

import java.util.List;

/**
 * The separate stacks of one file, such as its stage positions or wells.
 *
 * @param continued the indices, from 0, of those that start in another file of the folder
 */
public record Series(int count, List<Integer> continued) {
  /** So many, each of which starts in this file. */
  public static Series of(int count) {
    return new Series(count, List.of());
  }
}

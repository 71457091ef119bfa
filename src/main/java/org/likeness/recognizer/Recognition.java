package org.likeness.recognizer;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Sighting;
import org.likeness.task.PublicApi;

/**
 * The answer for one face or object in a source.
 *
 * @param track its number within the source, from 1, in order of first appearance
 * @param path where it is in each of its frames; never empty
 * @param mark the {@code track} of the marks that it was cut from; null where it was not marked
 */
@PublicApi
public record Recognition(int track, Verdict verdict, List<Sighting> path, @Nullable Integer mark) {
  Recognition numbered(int number) {
    return new Recognition(number, verdict, path, mark);
  }
}

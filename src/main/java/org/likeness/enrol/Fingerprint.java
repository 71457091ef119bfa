package org.likeness.enrol;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.descriptor.Description;
import org.likeness.sequence.FrameSet;

/** Equal for sequences of the same frames, whatever they are called. */
public record Fingerprint(List<FloatBuffer> frames) {
  public static Fingerprint of(Description sequence) {
    FrameSet view = sequence.firstView();
    return new Fingerprint(
        IntStream.range(0, view.length())
            .mapToObj(i -> FloatBuffer.wrap(view.rawFrame(i)))
            .toList());
  }
}

package org.likeness.recognizer;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.likeness.enrol.Subject;
import org.likeness.face.detect.Framing;
import org.likeness.face.identify.FaceNetwork;
import org.likeness.face.identify.FaceQuality;
import org.likeness.face.identify.Flaw;
import org.likeness.image.Chip;
import org.likeness.image.Finite;
import org.likeness.sequence.FrameSet;

/**
 * Keeps a face's flawed frames out of its description, since flawed faces resemble each other.
 *
 * @param network the one whose vectors describe the chips as they were cut, if it is packaged
 */
record QualityGate(Framing framing, @Nullable FaceNetwork network) {
  /** With less than this share of sound frames, those few have only just slipped through. */
  private static final double LEAST_SOUND = 0.2;

  /** The subject with its sound frames alone, or else whole and with its commonest flaw. */
  Subject apply(Subject subject, List<Chip> chips) {
    FrameSet frames = subject.description().firstView();
    Map<Flaw, Double> shares = new EnumMap<>(Flaw.class);
    IntStream.Builder sound = IntStream.builder();
    for (int i = 0; i < chips.size(); i++) {
      Optional<Flaw> flaw = flawOf(chips.get(i), frames.rawFrame(i));
      if (flaw.isPresent()) {
        shares.merge(flaw.get(), (double) frames.weight(i), Double::sum);
      } else {
        sound.add(i);
      }
    }
    if (shares.isEmpty()) {
      return subject;
    }
    if (shares.values().stream().mapToDouble(share -> share).sum() <= 1 - LEAST_SOUND) {
      return subject.keeping(sound.build().toArray());
    }
    Flaw commonest = Collections.max(shares.entrySet(), Map.Entry.comparingByValue()).getKey();
    return subject.judged(commonest, subject.spoof());
  }

  private Optional<Flaw> flawOf(Chip chip, float[] vector) {
    return FaceQuality.flawOf(Finite.of(chip.picture()), framing, chip.place().box())
        .or(() -> network == null ? Optional.empty() : network.flawOf(vector));
  }
}

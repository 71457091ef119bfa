package org.likeness.face.identify;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.likeness.algebra.Vectors;
import org.likeness.sequence.MeanDirection;
import org.likeness.task.Keys;

/**
 * A direction towards which the default network sends a whole kind of picture, whoever is in it.
 * Each is the mean over synthetic heads of that kind; {@code CommonDirectionTest} makes them.
 */
@SuppressWarnings("ImmutableEnumChecker") // The arrays never leave the constants.
enum CommonDirection {
  /** Drawn or rendered, and otherwise sound. */
  DRAWN(null),
  BLURRED(Flaw.BLURRED),
  BLURRED_AND_NOISY(Flaw.BLURRED),
  SMEARED(Flaw.BLURRED),
  BLOCKY(Flaw.BLURRED),
  NOISY(Flaw.TOO_DARK),
  DARK(Flaw.TOO_DARK);

  /** Sound photos stay below 0.33. */
  private static final double MOST_COSINE = 0.42;

  /** The network's vector is about 3.6 long for a sound face, and shrinks with its detail. */
  private static final double LEAST_LENGTH = 2.1;

  /** Photos stay below 0.4 in that direction, and drawn faces above 0.7. */
  private static final double LEAST_DRAWN = 0.55;

  private final @Nullable Flaw flaw;
  private final float[] unit;

  CommonDirection(@Nullable Flaw flaw) {
    this.flaw = flaw;
    this.unit = read("directions/" + Keys.of(this) + ".txt");
  }

  /** The flaw that a face's vector shows, if any. */
  static Optional<Flaw> flawOf(float[] vector) {
    double length = Math.sqrt(Vectors.dot(vector, vector));
    Flaw found = length < LEAST_LENGTH ? Flaw.BLURRED : null;
    double most = MOST_COSINE * length;
    for (CommonDirection direction : values()) {
      double along = Vectors.dot(vector, direction.unit);
      if (direction.flaw != null && along > most) {
        most = along;
        found = direction.flaw;
      }
    }
    return Optional.ofNullable(found);
  }

  static boolean isDrawn(MeanDirection face) {
    return face.cosine(MeanDirection.of(DRAWN.unit)) > LEAST_DRAWN;
  }

  float[] unit() {
    return unit.clone();
  }

  private static float[] read(String name) {
    try (InputStream in = Objects.requireNonNull(Flaw.class.getResourceAsStream(name))) {
      String[] numbers =
          new String(in.readAllBytes(), StandardCharsets.US_ASCII).strip().split("\\s+", -1);
      float[] unit = new float[numbers.length];
      for (int i = 0; i < unit.length; i++) {
        unit[i] = Float.parseFloat(numbers[i]);
      }
      return unit;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

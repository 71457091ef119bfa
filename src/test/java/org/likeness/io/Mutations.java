package org.likeness.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.likeness.task.LikenessException;

/** Damages a file in seeded ways. {@code -Dlikeness.mutations=N} tries more of them. */
public final class Mutations {
  private static final int ROUNDS = Integer.getInteger("likeness.mutations", 15);

  private Mutations() {}

  /**
   * Fails unless {@code read} succeeds on each mutant, or refuses it in a message that names it.
   */
  public static void check(Path whole, Path mutant, Runnable read) throws IOException {
    byte[] original = Files.readAllBytes(whole);
    Random random = new Random(7);
    for (int round = 0; round < ROUNDS; round++) {
      byte[] bytes = original.clone();
      for (int changes = 1 + random.nextInt(4); changes > 0; changes--) {
        // Half of the changes go to the header, where they do the most harm.
        int reach = random.nextBoolean() ? Math.min(200, bytes.length) : bytes.length;
        bytes[random.nextInt(reach)] = (byte) random.nextInt(256);
      }
      Files.write(mutant, bytes);
      try {
        read.run();
      } catch (LikenessException refusal) {
        assertThat(refusal)
            .hasMessageContaining(mutant.toString())
            .hasMessageNotContaining("Exception");
      }
    }
  }
}

package org.likeness.recognizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.likeness.image.Frame;
import org.likeness.image.FrameSource;
import org.likeness.task.Task;
import org.likeness.testing.Patterns;

class StatesTest {
  @Property(tries = 40, seed = "1")
  void thePosteriorIsTheSumOverEveryPath(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 3) int states,
      @ForAll @IntRange(min = 1, max = 6) int frames) {
    Random random = new Random(seed);
    double[][] transitions = chances(random, states, states);
    double[][] evidence = chances(random, frames, states);
    double[][] sums = new double[frames][states];
    double[][] pairs = new double[states][states];
    double total = 0;
    for (int code = 0; code < Math.pow(states, frames); code++) {
      int[] path = new int[frames];
      double chance = 1;
      for (int t = 0, rest = code; t < frames; t++, rest /= states) {
        path[t] = rest % states;
        chance *= evidence[t][path[t]] * (t == 0 ? 1 : transitions[path[t - 1]][path[t]]);
      }
      total += chance;
      sums[0][path[0]] += chance;
      for (int t = 1; t < frames; t++) {
        sums[t][path[t]] += chance;
        pairs[path[t - 1]][path[t]] += chance;
      }
    }
    double[][] counts = new double[states][states];
    assertScaled(new StateChain(transitions).posterior(evidence, counts), sums, total);
    assertScaled(counts, pairs, total);
  }

  @Test
  void theFlickerOfOneTrackIsSteadied() {
    assertThat(steadied("00000100000000", "11111111111111").get(0)).isEqualTo("00000000000000");
  }

  @Test
  void aStateThatIsBriefInEveryTrackIsKept() {
    String[] tracks = Collections.nCopies(12, "00000001222222").toArray(String[]::new);
    assertThat(steadied(tracks)).containsExactly(tracks);
  }

  @Test
  void aStackIsOneTrackWhoseFramesHaveTheirOwnAnswers() {
    Task task = Task.silent();
    Recognizer recognizer =
        Recognizer.train(Patterns.examples(6, 0, 1), Patterns.settings("nearest").build(), task);
    List<Frame> frames = new ArrayList<>();
    for (int pattern : new int[] {0, 0, 0, 0, 1, 1, 1, 1, 7, 7, 7, 7}) {
      frames.add(Patterns.take(pattern, 20 + frames.size(), 1).open().read(0));
    }
    List<Recognition> found =
        States.recognize(
            recognizer, FrameSource.of("movie", frames), new Query(null, 0.9, null), task);
    assertThat(found).extracting(Recognition::track).containsOnly(1);
    assertThat(
            found.stream()
                .map(Recognition::verdict)
                .map(StatesTest::letter)
                .collect(Collectors.joining()))
        .isEqualTo("00001111????");
  }

  private static String letter(Verdict verdict) {
    return verdict.decision() == Decision.MATCH
        ? verdict.best().label().replace("pattern-", "")
        : "?";
  }

  /** Each digit is a frame that gives its state the chance 0.8, of three states. */
  private static List<String> steadied(String... tracks) {
    List<double[][]> alone = new ArrayList<>();
    for (String track : tracks) {
      double[][] chances = new double[track.length()][3];
      for (int t = 0; t < chances.length; t++) {
        Arrays.fill(chances[t], 0.1);
        chances[t][track.charAt(t) - '0'] = 0.8;
      }
      alone.add(chances);
    }
    return StateChain.steady(alone).stream()
        .map(
            track ->
                Arrays.stream(track)
                    .map(p -> p[0] >= Math.max(p[1], p[2]) ? "0" : p[1] >= p[2] ? "1" : "2")
                    .collect(Collectors.joining()))
        .toList();
  }

  private static double[][] chances(Random random, int rows, int columns) {
    double[][] chances = new double[rows][];
    for (int row = 0; row < rows; row++) {
      double[] weights = random.doubles(columns, 0.01, 1).toArray();
      double sum = Arrays.stream(weights).sum();
      chances[row] = Arrays.stream(weights).map(weight -> weight / sum).toArray();
    }
    return chances;
  }

  private static void assertScaled(double[][] actual, double[][] sums, double total) {
    for (int row = 0; row < sums.length; row++) {
      double[] expected = Arrays.stream(sums[row]).map(sum -> sum / total).toArray();
      assertThat(actual[row]).containsExactly(expected, within(1e-10));
    }
  }
}

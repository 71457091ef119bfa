package org.likeness.recognizer;

import java.util.Arrays;
import java.util.List;

/**
 * A hidden Markov model of the states that tracks pass through (Rabiner 1989). How often each state
 * follows each other is learned from the tracks themselves, so that a state which is brief in all
 * of them is kept, while the flicker of one is not.
 */
final class StateChain {
  /** Before any track is seen, a state is expected to last for ten frames. */
  private static final double PRIOR_CHANGE = 0.1;

  /** That expectation weighs as much as so many frames in each state. */
  private static final double PRIOR_FRAMES = 10;

  /** Neighbouring frames look alike and err together, so each is less than a whole witness. */
  private static final double WEIGHT = 0.7;

  /** No frame rules a state out alone. */
  private static final double LEAST_CHANCE = 1e-3;

  private static final int ROUNDS = 10;

  /** The chance of going from one state to another, from one frame to the next. */
  private final double[][] transitions;

  StateChain(double[][] transitions) {
    this.transitions = transitions;
  }

  /**
   * The chance of each state in each frame of each track, given the whole track.
   *
   * @param tracks the same chances, given each frame alone
   */
  static List<double[][]> steady(List<double[][]> tracks) {
    if (tracks.isEmpty()) {
      return tracks;
    }
    int states = tracks.get(0)[0].length;
    List<double[][]> evidence = tracks.stream().map(StateChain::evidence).toList();
    double[][] counts = asSeen(tracks, states);
    List<double[][]> steadied = tracks;
    for (int round = 0; round <= ROUNDS; round++) {
      StateChain chain =
          new StateChain(
              Arrays.stream(counts).map(StateChain::normalized).toArray(double[][]::new));
      double[][] expected = prior(states);
      steadied = evidence.stream().map(track -> chain.posterior(track, expected)).toList();
      counts = expected;
    }
    return steadied;
  }

  /** The forward-backward algorithm. It adds the expected transitions to {@code counts}. */
  double[][] posterior(double[][] evidence, double[][] counts) {
    int states = transitions.length;
    double[][] chances = new double[evidence.length][];
    chances[0] = normalized(evidence[0]);
    double[][] foretold = new double[evidence.length][states];
    for (int t = 1; t < evidence.length; t++) {
      double[] joint = new double[states];
      for (int to = 0; to < states; to++) {
        for (int from = 0; from < states; from++) {
          foretold[t][to] += chances[t - 1][from] * transitions[from][to];
        }
        joint[to] = foretold[t][to] * evidence[t][to];
      }
      chances[t] = normalized(joint);
    }
    // P(i at t, j at t + 1 | all) = P(i at t | past) A(i, j) P(j at t + 1 | all) / P(j at t + 1 |
    // past)
    for (int t = evidence.length - 2; t >= 0; t--) {
      double[] smoothed = new double[states];
      for (int from = 0; from < states; from++) {
        for (int to = 0; to < states; to++) {
          double pair =
              chances[t][from] * transitions[from][to] * chances[t + 1][to] / foretold[t + 1][to];
          smoothed[from] += pair;
          counts[from][to] += pair;
        }
      }
      chances[t] = smoothed;
    }
    return chances;
  }

  /** The transitions of frames taken alone. Starting from the prior would lose the brief states. */
  private static double[][] asSeen(List<double[][]> tracks, int states) {
    double[][] counts = prior(states);
    for (double[][] track : tracks) {
      for (int t = 1; t < track.length; t++) {
        for (int pair = 0; pair < states * states; pair++) {
          int from = pair / states;
          int to = pair % states;
          counts[from][to] += track[t - 1][from] * track[t][to];
        }
      }
    }
    return counts;
  }

  private static double[][] evidence(double[][] track) {
    return Arrays.stream(track)
        .map(frame -> Arrays.stream(frame).map(p -> Math.pow(p + LEAST_CHANCE, WEIGHT)).toArray())
        .toArray(double[][]::new);
  }

  private static double[][] prior(int states) {
    double[][] counts = new double[states][states];
    for (int from = 0; from < states; from++) {
      Arrays.fill(counts[from], PRIOR_FRAMES * PRIOR_CHANGE / Math.max(1, states - 1));
      counts[from][from] = PRIOR_FRAMES * (1 - PRIOR_CHANGE);
    }
    return counts;
  }

  private static double[] normalized(double[] weights) {
    double sum = Arrays.stream(weights).sum();
    return Arrays.stream(weights).map(weight -> weight / sum).toArray();
  }
}

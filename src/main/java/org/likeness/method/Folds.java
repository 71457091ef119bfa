package org.likeness.method;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Deals sequences into cross-validation folds that keep sessions whole. */
public final class Folds {
  private Folds() {}

  /**
   * A fold for each sequence, numbered from 0 without gaps. Each label's sessions are dealt out in
   * turn, so every label is spread over as many folds as it can be. Where all labels have the same
   * sessions in the same order, a session is in one fold for all of them.
   *
   * @param sessions each sequence's session; an empty name makes it a session of its own
   */
  public static int[] assign(int[] labels, List<String> sessions, int most) {
    record Session(int label, String name, int loneSequence) {}
    Map<Session, Integer> turns = new HashMap<>();
    Map<Integer, Integer> sessionCounts = new HashMap<>();
    int[] dealt = new int[labels.length];
    for (int i = 0; i < labels.length; i++) {
      Session session = new Session(labels[i], sessions.get(i), sessions.get(i).isEmpty() ? i : -1);
      dealt[i] =
          turns.computeIfAbsent(session, s -> sessionCounts.merge(s.label(), 1, Integer::sum) - 1)
              % most;
    }
    for (int i = 0; i < labels.length; i++) {
      // Labels of a single session would all meet in the first fold, and leave nothing to train on.
      if (sessionCounts.getOrDefault(labels[i], 0) == 1) {
        dealt[i] = labels[i] % most;
      }
    }
    int[] used = Arrays.stream(dealt).distinct().sorted().toArray();
    return Arrays.stream(dealt).map(fold -> Arrays.binarySearch(used, fold)).toArray();
  }
}

package org.likeness.io.marks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.likeness.image.Box;
import org.likeness.image.Mark;

/** Decides which marks follow the same object through a stack. */
final class TrackLinker {
  private static final double LEAST_OVERLAP = 0.2;

  /** An object is taken to wander by this share of its size in a frame, and √n times it in n. */
  private static final double STEP = 0.5;

  /** The size in pixels of an object that only a point marks. */
  private static final double POINT_SIDE = 32;

  private TrackLinker() {}

  /**
   * A mark.
   *
   * @param statedTrack empty where the user gave none
   * @param line differs between the sequences of a hyperstack
   */
  record Item(String label, String statedTrack, int line, int frame, Box box) {}

  private record Kin(String label, String statedTrack, int line) {}

  /**
   * The track of each item, numbered from 0 in order of first mention. Items with the same label
   * are joined by their stated track, which branches where a cell divides; else by their overlap
   * from one marked frame to the next, or by mere nearness if no frame has two.
   */
  static int[] link(List<Item> items) {
    int[] founder = IntStream.range(0, items.size()).toArray();
    Map<Kin, SortedMap<Integer, List<Integer>>> kin = new HashMap<>();
    for (int i = 0; i < items.size(); i++) {
      Item item = items.get(i);
      if (!item.statedTrack().isEmpty() || item.frame() != Mark.EVERY_FRAME) {
        kin.computeIfAbsent(
                new Kin(item.label(), item.statedTrack(), item.line()), key -> new TreeMap<>())
            .computeIfAbsent(item.frame(), frame -> new ArrayList<>())
            .add(i);
      }
    }
    kin.forEach(
        (key, frames) -> {
          if (key.statedTrack().isEmpty()) {
            follow(items, frames.values(), founder);
          } else {
            branch(items, frames.values(), founder);
          }
        });
    Map<Integer, Integer> numbers = new HashMap<>();
    return Arrays.stream(founder)
        .map(first -> numbers.computeIfAbsent(first, key -> numbers.size()))
        .toArray();
  }

  /** Joins the nearest pairs first. What is left over in a frame starts a branch. */
  private static void branch(List<Item> items, Collection<List<Integer>> frames, int[] founder) {
    record Step(int from, int to, double length) {}
    Map<Integer, Integer> ends = new HashMap<>();
    for (List<Integer> frame : frames) {
      List<Step> steps = new ArrayList<>();
      for (int from : ends.values()) {
        frame.forEach(
            to -> steps.add(new Step(from, to, distance(items.get(from), items.get(to)))));
      }
      steps.sort(Comparator.comparingDouble(Step::length));
      Set<Integer> joined = new HashSet<>();
      for (Step step : steps) {
        if (!joined.contains(step.from()) && joined.add(step.to())) {
          joined.add(step.from());
          founder[step.to()] = founder[step.from()];
        }
      }
      frame.forEach(item -> ends.put(founder[item], item));
    }
  }

  private static double distance(Item one, Item other) {
    return Math.hypot(
        one.box().centreX() - other.box().centreX(), one.box().centreY() - other.box().centreY());
  }

  private static void follow(List<Item> items, Collection<List<Integer>> frames, int[] founder) {
    boolean alone = frames.stream().allMatch(frame -> frame.size() == 1);
    List<Integer> unclaimed = new ArrayList<>();
    for (List<Integer> frame : frames) {
      for (int item : frame) {
        Box box = items.get(item).box();
        Integer closest =
            unclaimed.stream()
                .max(Comparator.comparingDouble(earlier -> box.overlap(items.get(earlier).box())))
                .orElse(null);
        if (closest != null
            && (alone
                ? isNear(items.get(closest), items.get(item))
                : box.overlap(items.get(closest).box()) >= LEAST_OVERLAP)) {
          founder[item] = founder[closest];
          unclaimed.remove(closest);
        }
      }
      unclaimed = new ArrayList<>(frame);
    }
  }

  /** Whether two marks touch, or the object could have wandered from one to the other. */
  private static boolean isNear(Item earlier, Item later) {
    Box from = earlier.box();
    Box to = later.box();
    double sizes = Math.max(1, STEP * Math.sqrt(later.frame() - earlier.frame()));
    return Math.abs(to.centreX() - from.centreX()) < sizes * meanSide(from.width(), to.width())
        && Math.abs(to.centreY() - from.centreY()) < sizes * meanSide(from.height(), to.height());
  }

  private static double meanSide(double one, double other) {
    return one + other > 0 ? (one + other) / 2 : POINT_SIDE;
  }
}

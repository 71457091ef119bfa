package org.likeness.image;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.imglib2.Cursor;
import net.imglib2.FinalInterval;
import net.imglib2.Interval;
import net.imglib2.RandomAccess;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.array.ArrayImgs;
import net.imglib2.type.numeric.RealType;
import net.imglib2.util.Intervals;
import net.imglib2.view.Views;
import org.likeness.task.PublicApi;
import org.likeness.task.UsageException;

/**
 * Finds the objects of an image in which each has its own value, on a background of 0. In a mask,
 * which has one value besides 0, each 8-connected area is an object.
 */
@PublicApi
public final class Labels {
  /** An object on one plane. The areas of a mask have no value. */
  public record Area(int plane, OptionalLong value, Mask mask) {}

  private Labels() {}

  /**
   * The marks of a label image with the axes X, Y and optionally frames. An object's track is its
   * value; the areas of a mask are numbered from 1. A single plane holds in every frame.
   */
  public static List<Mark> marks(RandomAccessibleInterval<? extends RealType<?>> labels) {
    if (labels.numDimensions() < 2 || labels.numDimensions() > 3) {
      throw new UsageException("A label image must have the axes X, Y and optionally frames.");
    }
    RandomAccessibleInterval<? extends RealType<?>> stack =
        labels.numDimensions() == 2 ? Views.addDimension(labels, 0, 0) : labels;
    int planes = (int) stack.dimension(2);
    List<Mark> marks = new ArrayList<>();
    for (Area area : areas(planes, plane -> Views.hyperSlice(Views.zeroMin(stack), 2, plane))) {
      int track = Math.toIntExact(area.value().orElse(marks.size() + 1));
      int frame = planes == 1 ? Mark.EVERY_FRAME : area.plane();
      marks.add(new Mark(track, frame, area.mask().bounds(), Optional.of(area.mask())));
    }
    return marks;
  }

  /** In order of plane and value. Each plane has the axes X and Y, from 0. */
  public static List<Area> areas(
      int count, IntFunction<RandomAccessibleInterval<? extends RealType<?>>> planes) {
    boolean isMask =
        IntStream.range(0, count)
                .boxed()
                .flatMap(plane -> bounds(planes.apply(plane)).keySet().stream())
                .distinct()
                .limit(2)
                .count()
            < 2;
    List<Area> areas = new ArrayList<>();
    for (int index : IntStream.range(0, count).toArray()) {
      RandomAccessibleInterval<? extends RealType<?>> plane =
          isMask ? numbered(planes.apply(index)) : planes.apply(index);
      RandomAccess<? extends RealType<?>> pixels = plane.randomAccess();
      bounds(plane)
          .forEach(
              (value, box) -> {
                Mask mask =
                    Mask.of(
                        (int) box.min(0),
                        (int) box.min(1),
                        new Size((int) box.dimension(0), (int) box.dimension(1)),
                        (x, y) -> pixels.setPositionAndGet(x, y).getRealDouble() == value);
                OptionalLong number = OptionalLong.of(value.longValue());
                areas.add(new Area(index, isMask ? OptionalLong.empty() : number, mask));
              });
    }
    return areas;
  }

  private static SortedMap<Double, Interval> bounds(
      RandomAccessibleInterval<? extends RealType<?>> plane) {
    SortedMap<Double, Interval> bounds = new TreeMap<>();
    Cursor<? extends RealType<?>> pixels = Views.flatIterable(plane).cursor();
    long width = plane.dimension(0);
    for (long y = 0; y < plane.dimension(1); y++) {
      double value = 0;
      for (long x = 0, start = 0; x <= width; x++) {
        double next = x < width ? pixels.next().getRealDouble() : 0;
        if (next != value) {
          if (value > 0) {
            bounds.merge(value, FinalInterval.createMinMax(start, y, x - 1, y), Intervals::union);
          }
          value = next;
          start = x;
        }
      }
    }
    return bounds;
  }

  private static RandomAccessibleInterval<? extends RealType<?>> numbered(
      RandomAccessibleInterval<? extends RealType<?>> mask) {
    int width = (int) mask.dimension(0);
    Cursor<? extends RealType<?>> pixels = Views.flatIterable(mask).cursor();
    int[] numbers = new int[width * (int) mask.dimension(1)];
    Arrays.setAll(numbers, i -> pixels.next().getRealDouble() > 0 ? -1 : 0);
    for (int i = 0, areas = 0; i < numbers.length; i++) {
      if (numbers[i] < 0) {
        flood(numbers, width, i, ++areas);
      }
    }
    return ArrayImgs.ints(numbers, width, mask.dimension(1));
  }

  /** Gives {@code number} to the negative pixels that are connected to {@code seed}. */
  private static void flood(int[] numbers, int width, int seed, int number) {
    Queue<Integer> due = new ArrayDeque<>(List.of(seed));
    while (!due.isEmpty()) {
      int at = due.remove();
      for (int neighbour = 0; neighbour < 9; neighbour++) {
        int x = at % width + neighbour % 3 - 1;
        int next = (at / width + neighbour / 3 - 1) * width + x;
        if (x >= 0 && x < width && next >= 0 && next < numbers.length && numbers[next] < 0) {
          numbers[next] = number;
          due.add(next);
        }
      }
    }
  }
}

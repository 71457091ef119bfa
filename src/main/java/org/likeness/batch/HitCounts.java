package org.likeness.batch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Calibration;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Point;
import org.likeness.image.Size;
import org.likeness.io.table.Columns;
import org.likeness.io.table.SavedRow;
import org.likeness.locate.marked.Regions;
import org.likeness.show.Finding;

/** How many hits each slice of each source has, or each region of it, and how densely they lie. */
public final class HitCounts {
  /**
   * A row of the counts.
   *
   * @param slice from 1
   * @param region from 1; null for the whole slice
   * @param area in the square of the unit
   */
  public record Count(
      String source, int slice, @Nullable Integer region, int count, double area, String unit) {
    /** The hits in each square unit. */
    public double density() {
      return count / area;
    }
  }

  /** A hit as the table has it, so that a table that is read back gives the same counts. */
  record Place(int slice, Point centre) {
    static Place of(Finding.Placed placed) {
      Finding finding = placed.finding();
      return new Place(finding.frame() + 1, new Point(finding.x() + 0.5, finding.y() + 0.5));
    }

    static Place of(SavedRow row) {
      return new Place(
          row.integer("slice"), new Point(row.number("x") + 0.5, row.number("y") + 0.5));
    }
  }

  private final Map<String, FrameSource> sources = new HashMap<>();
  private final LocationJob.Request request;
  private final List<Count> rows = new ArrayList<>();

  public HitCounts(List<? extends FrameSource> all, LocationJob.Request request) {
    all.forEach(source -> sources.put(source.name(), source));
    this.request = request;
  }

  /** The columns, ending in those that follow from a source's name. */
  public static Columns<Count> columns(Columns<String> names) {
    return new Columns<Count>()
        .text("source", Count::source)
        .number("slice", Count::slice)
        .number("region", Count::region)
        .number("count", Count::count)
        .number("area", count -> Finding.shortened(count.area))
        .number("density", count -> count.area > 0 ? Finding.shortened(count.density()) : null)
        .text("unit", Count::unit)
        .with(names, Count::source);
  }

  /** A row for every slice or region of every source that was read, also where the count is 0. */
  public List<Count> rows() {
    return List.copyOf(rows);
  }

  /** Counts the rows of one source. */
  <R> void add(List<Row<R>> found, Function<R, Place> placeOf) {
    FrameSource source = sources.get(found.get(0).source());
    if (source == null || found.get(0).failure() != null) {
      return;
    }
    Map<Integer, List<Place>> bySlice =
        Row.results(found).stream().map(placeOf).collect(Collectors.groupingBy(Place::slice));
    List<Mark> regions = request.regions(source);
    try (FrameReader frames = source.open()) {
      Size size = frames.size(0);
      Calibration scale = frames.read(0, 0, 0, new Size(1, 1)).calibration();
      double pixel = scale.pixelWidth() * scale.pixelHeight();
      IdentityHashMap<Mark, Long> pixels = new IdentityHashMap<>();
      for (int slice = 1; slice <= frames.count(); slice++) {
        List<Place> places = bySlice.getOrDefault(slice, List.of());
        if (regions.isEmpty()) {
          rows.add(
              new Count(
                  source.name(), slice, null, places.size(), pixel * size.pixels(), scale.unit()));
        }
        for (Mark region : Regions.on(slice - 1, regions)) {
          long count =
              places.stream().filter(place -> Regions.hold(List.of(region), place.centre)).count();
          double area =
              pixel * pixels.computeIfAbsent(region, unknown -> Regions.pixels(region, size));
          rows.add(
              new Count(source.name(), slice, region.track() + 1, (int) count, area, scale.unit()));
        }
      }
    }
  }
}

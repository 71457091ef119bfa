package org.likeness.store;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.store.ModelManifest.Planes;
import org.likeness.store.ModelManifest.Sides;

/**
 * What a filter file says. The method and the count of examples are for the reader.
 *
 * @param window that of a template; null for a round filter
 * @param pixel null where the examples stated no size
 */
public record FilterManifest(
    String method,
    int examples,
    String lighting,
    @Nullable Sides window,
    @Nullable Round round,
    Sides object,
    @Nullable Micrometres pixel,
    double threshold,
    @Nullable Planes slicing,
    Provenance provenance) {
  public static final Archive<FilterManifest> ARCHIVE =
      new Archive<>(
          "filter",
          2,
          FilterManifest.class,
          List.of(new Migration<>(1, Format1.class, (old, arrays) -> old.upgrade())));

  /** A round filter: by what pictures are scaled, and the objects' size in pixels after that. */
  public record Round(double reduction, double unit, List<Channel> channels) {}

  /** One channel of the examples: its gain, and three measures of its exposure. */
  public record Channel(double gain, double level, double range, double roughness) {}

  /** The size of a pixel. */
  public record Micrometres(double width, double height) {}

  /** Format 1 had only templates, and wrote its keys with underscores. */
  record Format1(
      String method,
      int examples,
      String lighting,
      Sides window,
      Sides object,
      double threshold,
      @Nullable Planes slicing,
      Provenance provenance) {
    FilterManifest upgrade() {
      return new FilterManifest(
          method,
          examples,
          lighting.replace('_', '-'),
          window,
          null,
          object,
          null,
          threshold,
          slicing,
          provenance);
    }
  }
}

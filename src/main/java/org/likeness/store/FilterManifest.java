package org.likeness.store;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.store.ModelManifest.Planes;
import org.likeness.store.ModelManifest.Sides;

/** What a filter file says. The method and the count of examples are for the reader. */
public record FilterManifest(
    String method,
    int examples,
    String lighting,
    Sides window,
    Sides object,
    double threshold,
    @Nullable Planes slicing,
    Provenance provenance) {
  public static final Archive<FilterManifest> ARCHIVE =
      new Archive<>(
          "filter",
          2,
          FilterManifest.class,
          List.of(new Migration<>(1, FilterManifest.class, (old, arrays) -> old.withHyphens())));

  /** Format 1 wrote its keys with underscores. */
  private FilterManifest withHyphens() {
    return new FilterManifest(
        method,
        examples,
        lighting.replace('_', '-'),
        window,
        object,
        threshold,
        slicing,
        provenance);
  }
}

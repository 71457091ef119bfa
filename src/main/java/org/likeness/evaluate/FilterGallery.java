package org.likeness.evaluate;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.likeness.algebra.Spectrum;
import org.likeness.evaluate.result.PictureTable;
import org.likeness.evaluate.result.Variant;
import org.likeness.filter.FilterBank;
import org.likeness.filter.FilterPictures;
import org.likeness.image.Frame;

/** Collects pictures of the first labels' means, spectral variances and filters. */
final class FilterGallery {
  private static final int SHOWN_LABELS = 10;

  private final Map<String, PictureTable> exhibits = new LinkedHashMap<>();
  private final Set<Variant> shown = new HashSet<>();

  /** Takes the first bank of each variant, with the examples of each of its labels. */
  void add(Variant variant, List<String> labels, List<List<Spectrum>> examples, FilterBank bank) {
    if (!shown.add(variant)) {
      return;
    }
    List<String> columns = labels.stream().limit(SHOWN_LABELS).toList();
    List<FilterPictures> pictures =
        IntStream.range(0, columns.size())
            .mapToObj(i -> FilterPictures.of(examples.get(i), bank.filters().get(i)))
            .toList();
    List<Frame> filters = pictures.stream().map(FilterPictures::filter).toList();
    rows("class-means", "The mean of each label's training pictures", true, columns)
        .put(variant.setting(), pictures.stream().map(FilterPictures::mean).toList());
    rows(
            "spectral-variances",
            "The spectral variance of each label, on a logarithmic scale",
            true,
            columns)
        .put(variant.setting(), pictures.stream().map(FilterPictures::variance).toList());
    rows("filters", "The filters of the last training set", true, columns)
        .put(variant.name(), filters);
    rows("filters-" + variant.method(), "The " + variant.method() + " filters", false, columns)
        .put(variant.setting(), filters);
  }

  List<PictureTable> exhibits() {
    return List.copyOf(exhibits.values());
  }

  private Map<String, List<Frame>> rows(
      String name, String caption, boolean isMain, List<String> columns) {
    PictureTable exhibit =
        exhibits.computeIfAbsent(
            name, n -> new PictureTable(name, caption, isMain, columns, new LinkedHashMap<>()));
    // The user's splits may train other labels each time, and those do not belong in this table.
    return exhibit.columns().equals(columns) ? exhibit.rows() : new HashMap<>();
  }
}

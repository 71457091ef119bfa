package org.likeness.method.filter;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.Stream;
import org.likeness.algebra.Spectrum;
import org.likeness.filter.FilterBank;
import org.likeness.filter.Scoring;
import org.likeness.store.ArrayStore;

/** How a filter bank lies in a model file. */
final class FilterArrays {
  private static final String FILTERS = "filter-spectra";
  private static final String TRANSFORM = "filter-transform";

  private FilterArrays() {}

  /** Stores the spectra label by label, each with its real parts before its imaginary ones. */
  static void put(ArrayStore store, FilterBank bank) {
    FloatBuffer spectra =
        FloatBuffer.allocate(2 * bank.filters().size() * bank.filters().get(0).bins());
    bank.filters().forEach(filter -> spectra.put(filter.real()).put(filter.imaginary()));
    store.put(FILTERS, spectra.array());
    if (bank.transformPower().length > 0) {
      store.put(TRANSFORM, bank.transformPower());
    }
  }

  static FilterBank bank(ArrayStore store, Spectrum shape, int count, Scoring scoring) {
    FloatBuffer spectra = FloatBuffer.wrap(store.floats(FILTERS, 2L * count * shape.bins()));
    List<Spectrum> filters = Stream.generate(shape::blank).limit(count).toList();
    filters.forEach(filter -> spectra.get(filter.real()).get(filter.imaginary()));
    return scoring == Scoring.DISTANCE
        ? FilterBank.byDistance(filters, store.floats(TRANSFORM, shape.bins()))
        : FilterBank.byRatio(filters, scoring);
  }
}

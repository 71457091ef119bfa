package org.likeness.store;

import java.util.function.BiFunction;

/**
 * The way from a released format to the current one.
 *
 * @param manifestType the record that was the manifest's {@code content} in that format
 * @param upgrade gives the current manifest, and may add or rename arrays
 */
public record Migration<O, M>(
    int format, Class<O> manifestType, BiFunction<O, ArrayStore, M> upgrade) {}

package org.likeness.io.tiff;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Size;
import org.likeness.io.file.ByteSource;
import org.likeness.io.file.Recent;
import org.likeness.task.Limits;

/** An open TIFF file and its pages, which count from 0. */
final class TiffFile implements AutoCloseable {
  private static final int LARGE_FILE = 1 << 24;
  private static final Recent<List<Entry>> LARGE_FILES = new Recent<>(8);

  /** Where the tags of a page lie, and what they say of its size. */
  private record Entry(long offset, Size size, boolean isReduced) {}

  private final ByteSource bytes;
  private final TiffDirectory first;
  private @Nullable List<Entry> entries;
  private @Nullable TiffCodec codec;

  /** Takes over {@code bytes}. */
  TiffFile(ByteSource bytes) throws IOException {
    this.bytes = bytes;
    try {
      first = TiffDirectory.first(bytes);
    } catch (IOException | RuntimeException e) {
      bytes.close();
      throw e;
    }
  }

  ByteSource bytes() {
    return bytes;
  }

  TiffDirectory first() {
    return first;
  }

  int count() throws IOException {
    return entries().size();
  }

  TiffDirectory tags(int page) throws IOException {
    return page == 0 ? first : first.at(entries().get(page).offset());
  }

  TiffCodec codec() throws IOException {
    if (codec == null) {
      codec = new TiffCodec(bytes.path());
    }
    return codec;
  }

  /** The pages that are pictures of their own, and not thumbnails or levels of a pyramid. */
  List<Integer> pictures() throws IOException {
    List<Entry> all = entries();
    List<Integer> pages = new ArrayList<>();
    for (int page = 0; page < all.size(); page++) {
      // Slide scanners write the tiled picture first, and need not flag what follows it.
      boolean isLevel = first.isTiled() && isHalfOf(all.get(page).size(), all.get(0).size());
      if (!all.get(page).isReduced() && !isLevel) {
        pages.add(page);
      }
    }
    if (pages.isEmpty()) {
      return List.of(0);
    }
    return withoutPreview(withoutPreview(pages, 0), -1);
  }

  @Override
  public void close() {
    try (bytes) {
      if (codec != null) {
        codec.close();
      }
    }
  }

  /** Drops the first or last page if it is a small copy, in shape, of pages that are all alike. */
  private List<Integer> withoutPreview(List<Integer> pages, int end) throws IOException {
    List<Entry> all = entries();
    List<Integer> rest = new ArrayList<>(pages);
    Size small = all.get(rest.remove(Math.floorMod(end, pages.size()))).size();
    List<Size> sizes = rest.stream().map(page -> all.get(page).size()).distinct().toList();
    if (sizes.size() != 1 || !isHalfOf(small, sizes.get(0))) {
      return pages;
    }
    Size scaled = sizes.get(0).within(Math.max(small.width(), small.height()));
    return Math.abs(scaled.width() - small.width() + scaled.height() - small.height()) <= 1
        ? rest
        : pages;
  }

  private static boolean isHalfOf(Size small, Size large) {
    return 2 * small.width() <= large.width() + 1
        && 2 * small.height() <= large.height() + 1
        && !small.equals(large);
  }

  private List<Entry> entries() throws IOException {
    if (entries == null) {
      entries =
          bytes.size() < LARGE_FILE
              ? list()
              : LARGE_FILES.get(Recent.version(bytes.path()), this::list);
    }
    return entries;
  }

  /** Checks on the way that the file has all the bytes of every page. */
  private List<Entry> list() throws IOException {
    List<Entry> found = new ArrayList<>();
    Set<Long> visited = new LinkedHashSet<>();
    for (long offset = first.offset(); offset != 0; ) {
      if (!visited.add(offset)) {
        throw new IOException("its pages form a loop");
      }
      Limits.checkFrames(bytes.path().toString(), visited.size());
      TiffDirectory tags = first.at(offset);
      found.add(
          new Entry(offset, tags.size(), (tags.number(TiffDirectory.SUBFILE_TYPE, 0) & 1) != 0));
      long[] offsets = tags.offsets();
      long[] lengths = first.has(Lsm.TAG) ? new long[offsets.length] : tags.lengths();
      for (int i = 0; i < Math.min(offsets.length, lengths.length); i++) {
        bytes.require(offsets[i], lengths[i]);
      }
      offset = tags.next();
    }
    return found;
  }
}

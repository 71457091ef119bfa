package org.likeness.io.tiff;

import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Calibration;
import org.likeness.image.Frame;
import org.likeness.image.Hyperstack;
import org.likeness.image.Planes;
import org.likeness.io.file.ByteSource;
import org.likeness.io.file.Faults;
import org.likeness.io.picture.Orientation;
import org.likeness.task.Limits;

/** The pages of a TIFF file, each read when it is asked for. */
public final class TiffPlanes implements Planes {
  private final ByteSource file;
  private final TiffDirectory first;
  private final TiffDescription description;
  private final Orientation orientation;

  /** ImageJ's planes follow the first one directly; beyond 4 GB they have no tags at all. */
  private final @Nullable RawPage imageJStack;

  private final List<Page> pages;
  private final int count;
  private final Hyperstack shape;
  private @Nullable TiffCodec codec;

  /** A page and its place among all those of the file, thumbnails included. */
  private record Page(int number, TiffDirectory tags) {}

  /** Takes over {@code file}, and checks that it has all the bytes of every page. */
  public TiffPlanes(ByteSource file) throws IOException {
    this.file = file;
    first = TiffDirectory.first(file);
    checkPage(first);
    description = new TiffDescription(first.text(TiffDirectory.DESCRIPTION));
    orientation = Orientation.ofCode(first.number(TiffDirectory.ORIENTATION, 1));
    imageJStack = description.isImageJ() ? contiguousStack() : null;
    pages = imageJStack == null ? listPages() : List.of();
    count = imageJStack == null ? pages.size() : description.images();
    Limits.checkFrames(file.path().toString(), count);
    if (count < description.images()) {
      throw new EOFException();
    }
    shape = description.shape(count);
  }

  @Override
  public Calibration calibration() {
    return Faults.reading(file.path(), () -> description.calibration(first));
  }

  /** Whether ImageJ's own opener shows the file as it is. */
  public boolean isNativeToImageJ() {
    return imageJStack != null && orientation == Orientation.UPRIGHT && first.isClassic();
  }

  @Override
  public int count() {
    return count;
  }

  @Override
  public Hyperstack shape() {
    return shape;
  }

  @Override
  public Frame read(int index) {
    return Faults.reading(
        file.path(), () -> orientation.upright(decode(description.page(shape, index))));
  }

  @Override
  public void close() {
    try (file) {
      if (codec != null) {
        codec.close();
      }
    }
  }

  private Frame decode(int index) throws IOException {
    if (imageJStack != null) {
      return imageJStack.read(file, index);
    }
    Page page = pages.get(index);
    RawPage raw = RawPage.of(page.tags(), description);
    if (raw != null) {
      return raw.read(file, 0);
    }
    if (codec == null) {
      codec = new TiffCodec(file.path(), page.tags());
    }
    return codec.read(page.number(), page.tags());
  }

  private @Nullable RawPage contiguousStack() throws IOException {
    RawPage raw = RawPage.of(first, description);
    if (raw == null || description.images() < 1) {
      return null;
    }
    file.require(raw.offset(), description.images() * raw.bytes());
    // Other programs keep ImageJ's description when they rewrite a stack in their own layout.
    long second = first.next();
    boolean follows =
        second == 0
            || first.at(second).number(TiffDirectory.STRIP_OFFSETS, 0)
                == raw.offset() + raw.bytes();
    return follows && (second == 0 || description.images() > 1) ? raw : null;
  }

  private List<Page> listPages() throws IOException {
    List<Page> found = new ArrayList<>(List.of(new Page(0, first)));
    Set<Long> visited = new HashSet<>();
    for (TiffDirectory tags = first; tags.next() != 0; ) {
      if (!visited.add(tags.next())) {
        throw new IOException("its pages form a loop");
      }
      Limits.checkFrames(file.path().toString(), visited.size());
      tags = tags.at(tags.next());
      boolean isThumbnail = (tags.number(TiffDirectory.SUBFILE_TYPE, 0) & 1) != 0;
      if (!isThumbnail) {
        checkPage(tags);
        found.add(new Page(visited.size(), tags));
      }
    }
    return found;
  }

  private void checkPage(TiffDirectory tags) throws IOException {
    long copies = tags.number(TiffDirectory.BITS, 1) > 8 ? 2 * Float.BYTES : 2;
    Faults.checkSize(
        file.path(),
        tags.number(TiffDirectory.WIDTH, 0),
        tags.number(TiffDirectory.HEIGHT, 0),
        copies * tags.number(TiffDirectory.SAMPLES, 1));
    boolean tiled = tags.has(TiffDirectory.TILE_OFFSETS);
    long[] offsets = tags.numbers(tiled ? TiffDirectory.TILE_OFFSETS : TiffDirectory.STRIP_OFFSETS);
    long[] lengths = tags.numbers(tiled ? TiffDirectory.TILE_LENGTHS : TiffDirectory.STRIP_LENGTHS);
    for (int i = 0; i < Math.min(offsets.length, lengths.length); i++) {
      file.require(offsets[i], lengths[i]);
    }
  }
}

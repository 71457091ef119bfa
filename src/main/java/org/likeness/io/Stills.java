package org.likeness.io;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.Size;

/** Files of one frame each, as a sequence. The last stays open, to be read in parts. */
final class Stills implements FrameReader {
  private final List<Path> files;
  private final Function<Path, FrameReader> opener;
  private @Nullable FrameReader current;
  private int currentIndex;

  Stills(List<Path> files, Function<Path, FrameReader> opener) {
    this.files = files;
    this.opener = opener;
  }

  @Override
  public int count() {
    return files.size();
  }

  @Override
  public Size size(int index) {
    return still(index).size(0);
  }

  @Override
  public Frame read(int index) {
    return still(index).read(0);
  }

  @Override
  public Frame read(int index, int left, int top, Size size) {
    return still(index).read(0, left, top, size);
  }

  @Override
  public void close() {
    if (current != null) {
      current.close();
      current = null;
    }
  }

  private FrameReader still(int index) {
    if (current == null || index != currentIndex) {
      close();
      current = opener.apply(files.get(index));
      currentIndex = index;
    }
    return current;
  }
}

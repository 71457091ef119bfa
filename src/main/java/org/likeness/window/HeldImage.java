package org.likeness.window;

import ij.ImageListener;
import ij.ImagePlus;
import java.awt.EventQueue;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Follows the user's image, and keeps its pixels even if they close its window. */
final class HeldImage implements ImageListener {
  private final Runnable updated;
  private volatile @Nullable ImagePlus image;

  HeldImage(Runnable updated) {
    this.updated = updated;
    ImagePlus.addImageListener(this);
  }

  /** Lets go of the image before, if this is another. */
  void hold(Optional<ImagePlus> next) {
    ImagePlus before = image;
    if (!next.equals(Optional.ofNullable(before))) {
      Optional.ofNullable(before).ifPresent(old -> old.setIgnoreFlush(false));
      next.ifPresent(held -> held.setIgnoreFlush(true));
      image = next.orElse(null);
    }
  }

  void close() {
    hold(Optional.empty());
    ImagePlus.removeImageListener(this);
  }

  @Override
  public void imageUpdated(ImagePlus changed) {
    if (changed.equals(image)) {
      EventQueue.invokeLater(updated);
    }
  }

  @Override
  public void imageOpened(ImagePlus opened) {}

  @Override
  public void imageClosed(ImagePlus closed) {}
}

package org.likeness.show;

import ij.IJ;
import ij.ImagePlus;
import ij.Menus;
import ij.gui.ImageCanvas;
import ij.gui.ImageWindow;
import ij.gui.TextRoi;
import java.awt.Component;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.likeness.io.marks.MarkedRoi;

/**
 * On an image with answers drawn in, Q hides and shows the overlay, and Shift+Q every caption.
 * ImageJ leaves few letters free; a user's own shortcut for this one comes first.
 */
final class OverlayKeys implements KeyEventDispatcher {
  private static final String EVERY_CAPTION = "likeness.captions";
  private static final AtomicBoolean LISTENING = new AtomicBoolean();

  private OverlayKeys() {}

  /** Starts to listen, where there is a keyboard. */
  static void offer() {
    if (IJ.getInstance() != null && !LISTENING.getAndSet(true)) {
      KeyboardFocusManager.getCurrentKeyboardFocusManager()
          .addKeyEventDispatcher(new OverlayKeys());
    }
  }

  static boolean showsEveryCaption(@Nullable ImagePlus image) {
    return image != null && image.getProperty(EVERY_CAPTION) != null;
  }

  @Override
  public boolean dispatchKeyEvent(KeyEvent event) {
    boolean ours =
        event.getID() == KeyEvent.KEY_PRESSED
            && event.getKeyCode() == KeyEvent.VK_Q
            && (event.getModifiersEx() & ~InputEvent.SHIFT_DOWN_MASK) == 0
            && !Menus.shortcutInUse(event.isShiftDown() ? "Q" : "q");
    Component window =
        event.getComponent() instanceof ImageCanvas canvas
            ? canvas.getParent()
            : event.getComponent();
    if (!ours || !(window instanceof ImageWindow shown) || !takesKeys(shown.getImagePlus())) {
      return false;
    }
    ImagePlus image = shown.getImagePlus();
    if (event.isShiftDown()) {
      image.setProperty(EVERY_CAPTION, showsEveryCaption(image) ? null : "yes");
    }
    image.setHideOverlay(!event.isShiftDown() && !image.getHideOverlay());
    return true;
  }

  /** Not while the user types with the text tool. */
  private static boolean takesKeys(ImagePlus image) {
    return !(image.getRoi() instanceof TextRoi)
        && image.getOverlay() != null
        && Arrays.stream(image.getOverlay().toArray())
            .anyMatch(item -> item.getProperty(MarkedRoi.RESULT_PROPERTY) != null);
  }
}

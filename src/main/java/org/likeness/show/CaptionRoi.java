package org.likeness.show;

import ij.gui.ImageRoi;
import ij.process.ByteProcessor;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import org.likeness.image.Box;

/**
 * An overlay's caption for an object, which shows where it fits or the user asks for it. ImageJ
 * lets no text ROI draw itself, so this is a clear pixel, which is also all that a file keeps.
 */
@SuppressWarnings("serial")
final class CaptionRoi extends ImageRoi {
  private final String words;
  private final Rectangle2D.Double object;
  private final Color colour;

  CaptionRoi(String words, Box object, Color colour) {
    super((int) object.centreX(), (int) object.centreY(), new ByteProcessor(1, 1));
    this.words = words;
    this.object = new Rectangle2D.Double(object.x(), object.y(), object.width(), object.height());
    this.colour = colour;
    setOpacity(0);
  }

  @Override
  public void drawOverlay(Graphics canvas) {
    Rectangle2D seen = new Rectangle2D.Double();
    seen.setFrameFromDiagonal(
        screenXD(object.x),
        screenYD(object.y),
        screenXD(object.getMaxX()),
        screenYD(object.getMaxY()));
    new Captions(view(), OverlayKeys.showsEveryCaption(imp)).draw(canvas, words, colour, seen);
  }

  /** A picture that is being flattened has no canvas, and may have no image. */
  private Dimension view() {
    if (imp == null) {
      return new Dimension(Integer.MAX_VALUE, Integer.MAX_VALUE);
    }
    Rectangle part = ic == null ? new Rectangle(imp.getWidth(), imp.getHeight()) : ic.getSrcRect();
    return new Dimension(screenXD(part.getMaxX()), screenYD(part.getMaxY()));
  }
}

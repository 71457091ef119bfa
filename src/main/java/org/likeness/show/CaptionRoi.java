package org.likeness.show;

import ij.gui.TextRoi;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import org.likeness.image.Box;

/** An overlay's caption for an object, which shows where it fits or the user asks for it. */
@SuppressWarnings("serial")
final class CaptionRoi extends TextRoi {
  private final String words;
  private final Rectangle2D.Double object;
  private final Color colour;

  /** A saved overlay has only plain text, and keeps the caption as small as {@code font}. */
  CaptionRoi(String words, Box object, Color colour, Font font) {
    super(object.x(), object.y() + object.height(), words, font);
    this.words = words;
    this.object = new Rectangle2D.Double(object.x(), object.y(), object.width(), object.height());
    this.colour = colour;
    setStrokeColor(colour);
  }

  @Override
  public void drawOverlay(Graphics canvas) {
    Rectangle2D seen = new Rectangle2D.Double();
    seen.setFrameFromDiagonal(
        screenXD(object.x),
        screenYD(object.y),
        screenXD(object.getMaxX()),
        screenYD(object.getMaxY()));
    Rectangle view =
        new Rectangle(
            ic == null ? new Dimension(Integer.MAX_VALUE, Integer.MAX_VALUE) : ic.getSize());
    if (view.contains(seen.getCenterX(), seen.getCenterY())
        && (OverlayKeys.showsEveryCaption(imp) || Captions.fits(canvas, words, seen))) {
      Captions.draw(canvas, words, colour, seen, view.getSize());
    }
  }
}

package org.likeness.show;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;

/** The words under an outline. They have one size at any zoom, so they show only where they fit. */
public final class Captions {
  private static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 11);
  private static final int PADDING = 2;

  /** A caption may be this much wider than its object, since objects seldom touch all round. */
  private static final double OVERHANG = 1.25;

  /** Under a smaller object, a caption would hide as much as it tells. */
  private static final int LEAST_HEIGHT = 40;

  private Captions() {}

  /** Whether there is room for a caption under an object, whose box is in screen pixels. */
  public static boolean fits(Graphics canvas, String words, Rectangle2D object) {
    return canvas.getFontMetrics(FONT).stringWidth(words) <= OVERHANG * object.getWidth()
        && object.getHeight() >= LEAST_HEIGHT;
  }

  /** Draws black letters on a colour, under the object's box and within the view. */
  public static void draw(
      Graphics graphics, String words, Color colour, Rectangle2D object, Dimension view) {
    Graphics2D canvas = (Graphics2D) graphics.create();
    canvas.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    canvas.setFont(FONT);
    FontMetrics letters = canvas.getFontMetrics();
    int width = letters.stringWidth(words) + 2 * PADDING;
    int x = (int) Math.max(0, Math.min(object.getCenterX() - width / 2.0, view.width - width));
    int y = (int) Math.min(object.getMaxY() + 1, view.height - letters.getHeight());
    canvas.setColor(colour);
    canvas.fillRect(x, y, width, letters.getHeight());
    canvas.setColor(Color.BLACK);
    canvas.drawString(words, x + PADDING, y + letters.getAscent());
    canvas.dispose();
  }
}

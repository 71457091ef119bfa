package org.likeness.show;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.util.stream.Stream;

/**
 * Draws the words under outlines. They have one size at any zoom, so they show only where they fit;
 * else their first word, which is the object's number, if that does.
 *
 * @param view the screen pixels to stay within
 * @param always whether the user asked for every caption
 */
public record Captions(Dimension view, boolean always) {
  private static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 11);
  private static final int PADDING = 2;

  /** A caption may be this much wider than its object, since objects seldom touch all round. */
  private static final double OVERHANG = 1.1;

  /** Under a smaller object, a caption would hide as much as it tells. */
  private static final int LEAST_HEIGHT = 34;

  /** Black letters on a colour, under an object's box in screen pixels. */
  public void draw(Graphics graphics, String caption, Color colour, Rectangle2D object) {
    boolean inView = new Rectangle(view).contains(object.getCenterX(), object.getCenterY());
    if (caption.isEmpty() || !inView || !(always || object.getHeight() >= LEAST_HEIGHT)) {
      return;
    }
    FontMetrics letters = graphics.getFontMetrics(FONT);
    Stream.of(caption, caption.split(" ", 2)[0])
        .filter(words -> always || letters.stringWidth(words) <= OVERHANG * object.getWidth())
        .findFirst()
        .ifPresent(words -> drawWords((Graphics2D) graphics.create(), words, colour, object));
  }

  private void drawWords(Graphics2D canvas, String words, Color colour, Rectangle2D object) {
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

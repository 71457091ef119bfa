package org.likeness.window.widget;

import java.awt.Color;
import java.awt.Component;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.Icon;

/** A class's colour, with its key. */
public record Swatch(Color colour, String key) implements Icon {
  private static final int SIDE = 18;

  @Override
  public void paintIcon(Component part, Graphics graphics, int x, int y) {
    Graphics2D canvas = (Graphics2D) graphics.create(x, y, SIDE, SIDE);
    Widgets.smooth(canvas);
    canvas.setColor(colour);
    canvas.fillRoundRect(0, 0, SIDE - 1, SIDE - 1, SIDE / 3, SIDE / 3);
    canvas.setColor(colour.darker());
    canvas.drawRoundRect(0, 0, SIDE - 1, SIDE - 1, SIDE / 3, SIDE / 3);
    canvas.setColor(Color.BLACK);
    canvas.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 2 * SIDE / 3));
    canvas.drawString(key, (SIDE - canvas.getFontMetrics().stringWidth(key)) / 2f, 0.75f * SIDE);
    canvas.dispose();
  }

  @Override
  public int getIconWidth() {
    return SIDE;
  }

  @Override
  public int getIconHeight() {
    return SIDE;
  }
}

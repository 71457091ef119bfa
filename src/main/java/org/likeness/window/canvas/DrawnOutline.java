package org.likeness.window.canvas;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;
import org.likeness.window.session.ItemOutline;

/** An outline to draw over the image, in its pixels. */
public record DrawnOutline(Shape shape, Color colour, Kind kind, String caption) {
  private static final Color SHADOW = new Color(0, 0, 0, 150);
  private static final int FILL_OPACITY = 80;
  private static final int RING_GAP = 6;

  /** What tells them apart besides colour. */
  public enum Kind {
    PLAIN,
    /** Filled: the user's own word. */
    LABELLED,
    /** Dashed. */
    UNKNOWN,
    /** In a ring. */
    SELECTED
  }

  /** Draws it with lines of one width at any zoom; a shadow keeps them legible on any ground. */
  public void draw(Graphics2D canvas, AffineTransform toScreen, boolean shadowed) {
    Shape seen = toScreen.createTransformedShape(shape);
    if (kind == Kind.SELECTED) {
      Rectangle2D box = seen.getBounds2D();
      double radius = Math.hypot(box.getWidth(), box.getHeight()) / 2 + RING_GAP;
      seen = ItemOutline.circle(box.getCenterX(), box.getCenterY(), radius);
    }
    if (kind == Kind.LABELLED) {
      canvas.setColor(
          new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), FILL_OPACITY));
      canvas.fill(seen);
    }
    float width = kind == Kind.LABELLED || kind == Kind.SELECTED ? 2 : shadowed ? 1.5f : 1;
    if (shadowed) {
      canvas.setColor(SHADOW);
      canvas.setStroke(stroke(width + 2, null));
      canvas.draw(seen);
    }
    canvas.setColor(colour);
    canvas.setStroke(stroke(width, kind == Kind.UNKNOWN ? new float[] {3, 2} : null));
    canvas.draw(seen);
  }

  private static BasicStroke stroke(float width, float @Nullable [] dashes) {
    return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, dashes, 0);
  }
}

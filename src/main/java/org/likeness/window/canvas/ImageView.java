package org.likeness.window.canvas;

import java.awt.Color;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import org.likeness.show.Captions;
import org.likeness.window.widget.Widgets;

/** Shows a plane under its outlines, at any zoom. It never touches the user's image window. */
@SuppressWarnings("serial")
final class ImageView extends JComponent {
  private static final double MOST_ZOOM = 32;

  /** Above this many outlines in view, they are drawn plainly and so ten times as fast. */
  private static final int MOST_SMOOTHED = 800;

  /** An object that is revealed is enlarged to at least this many screen pixels. */
  private static final double LEAST_REVEALED = 24;

  private final AffineTransform toScreen = new AffineTransform();
  private @Nullable ShownPlane plane;
  private ShownPlane.Look look = new ShownPlane.Look(0, 1);
  private List<DrawnOutline> outlines = List.of();
  private @Nullable Shape trail;
  private boolean fitted = true;
  private boolean outlined = true;
  private boolean captioned;

  ImageView() {
    setName("image");
    setFocusable(true);
    setCursor(Cursor.getPredefinedCursor(Cursor.CROSSHAIR_CURSOR));
    setToolTipText("");
  }

  void setPlane(@Nullable ShownPlane next) {
    fitted |= plane == null || next == null || !plane.bounds().equals(next.bounds());
    plane = next;
    repaint();
  }

  void setLook(ShownPlane.Look next) {
    look = next;
    repaint();
  }

  void setOutlines(List<DrawnOutline> next) {
    outlines = next;
    repaint();
  }

  /** The path of a drag that is under way, if there is one. */
  void setTrail(@Nullable Shape next) {
    trail = next;
    repaint();
  }

  void setShown(boolean withOutlines, boolean withCaptions) {
    outlined = withOutlines;
    captioned = withCaptions;
    repaint();
  }

  /** From the pixels of the image to those of this view. */
  AffineTransform toScreen() {
    if (fitted && plane != null && getWidth() > 0 && getHeight() > 0) {
      Rectangle whole = plane.bounds();
      double zoom = Math.min(getWidth() / whole.getWidth(), getHeight() / whole.getHeight());
      centre(whole, Math.min(MOST_ZOOM, zoom));
    }
    return toScreen;
  }

  double zoom() {
    return toScreen().getScaleX();
  }

  Point2D toImage(Point2D onScreen) {
    return new Point2D.Double(
        (onScreen.getX() - toScreen().getTranslateX()) / zoom(),
        (onScreen.getY() - toScreen().getTranslateY()) / zoom());
  }

  void fit() {
    fitted = true;
    repaint();
  }

  /** Zooms in or out, as far as the whole image, keeping a point of the view where it is. */
  void zoomBy(double factor, Point2D fixed) {
    double by = Math.min(factor, MOST_ZOOM / zoom());
    toScreen.preConcatenate(
        new AffineTransform(by, 0, 0, by, (1 - by) * fixed.getX(), (1 - by) * fixed.getY()));
    fitted =
        plane == null
            || (toScreen.getScaleX() * plane.bounds().width <= getWidth()
                && toScreen.getScaleX() * plane.bounds().height <= getHeight());
    repaint();
  }

  void pan(double right, double down) {
    toScreen().preConcatenate(AffineTransform.getTranslateInstance(right, down));
    fitted = false;
    repaint();
  }

  /** Moves and zooms no more than is needed for an object to be seen. */
  void reveal(Shape object) {
    Rectangle2D box = object.getBounds2D();
    double needed = LEAST_REVEALED / Math.max(box.getWidth(), box.getHeight());
    if (zoom() < needed / 2 || !(fitted || inView().contains(box))) {
      centre(box, Math.min(MOST_ZOOM, Math.max(zoom(), needed)));
      fitted = false;
    }
    repaint();
  }

  @Override
  public @Nullable String getToolTipText(MouseEvent event) {
    return new Gesture(List.of(toImage(event.getPoint())), 1 / zoom(), false)
        .pick(outlines, drawn -> Stream.of(drawn.shape())).stream()
            .map(DrawnOutline::caption)
            .filter(caption -> !caption.isEmpty())
            .map(caption -> " " + caption)
            .findFirst()
            .orElse(null);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D canvas = (Graphics2D) graphics.create();
    canvas.setColor(Widgets.shaded(getParent().getBackground()));
    canvas.fillRect(0, 0, getWidth(), getHeight());
    if (plane != null) {
      Rectangle2D region = inView();
      plane.draw(canvas, region, toScreen, look);
      List<DrawnOutline> seen =
          outlines.stream()
              .filter(drawn -> outlined || drawn.kind() == DrawnOutline.Kind.SELECTED)
              .filter(drawn -> drawn.shape().getBounds2D().intersects(region))
              .toList();
      boolean few = seen.size() <= MOST_SMOOTHED;
      if (few) {
        Widgets.smooth(canvas);
      }
      seen.forEach(drawn -> drawn.draw(canvas, toScreen, few));
      seen.forEach(drawn -> drawCaption(canvas, drawn));
      if (trail != null) {
        new DrawnOutline(trail, Color.WHITE, DrawnOutline.Kind.UNKNOWN, "")
            .draw(canvas, toScreen, true);
      }
    }
    canvas.dispose();
  }

  private void drawCaption(Graphics2D canvas, DrawnOutline drawn) {
    Rectangle2D box = drawn.shape().getBounds2D();
    Rectangle2D seen = toScreen.createTransformedShape(box).getBounds2D();
    new Captions(getSize(), captioned).draw(canvas, drawn.caption(), drawn.colour(), seen);
  }

  private Rectangle2D inView() {
    Point2D corner = toImage(new Point2D.Double());
    return new Rectangle2D.Double(
        corner.getX(), corner.getY(), getWidth() / zoom(), getHeight() / zoom());
  }

  private void centre(Rectangle2D box, double zoom) {
    toScreen.setTransform(
        zoom,
        0,
        0,
        zoom,
        getWidth() / 2.0 - zoom * box.getCenterX(),
        getHeight() / 2.0 - zoom * box.getCenterY());
  }
}

package org.likeness.window.canvas;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import org.likeness.window.widget.Widgets;

/** The mouse in the image: the left button marks, the wheel zooms, and any other drag pans. */
final class ImageMouse extends MouseAdapter {
  static final double ZOOM_STEP = 1.25;

  /** In screen pixels: how far a click may slip, or miss its object. */
  private static final int SLACK = 4;

  private final ImageView view;
  private final Consumer<Gesture> marked;
  private final List<Point2D> points = new ArrayList<>();
  private Point2D last = new Point2D.Double();
  private boolean dragged;
  private boolean spaceDown;

  private ImageMouse(ImageView view, Consumer<Gesture> marked) {
    this.view = view;
    this.marked = marked;
  }

  static void attach(ImageView view, Consumer<Gesture> marked) {
    ImageMouse pointer = new ImageMouse(view, marked);
    view.addMouseListener(pointer);
    view.addMouseMotionListener(pointer);
    view.addMouseWheelListener(pointer);
    Widgets.onKey(view, KeyStroke.getKeyStroke("pressed SPACE"), () -> pointer.spaceDown = true);
    Widgets.onKey(view, KeyStroke.getKeyStroke("released SPACE"), () -> pointer.spaceDown = false);
  }

  @Override
  public void mousePressed(MouseEvent event) {
    view.requestFocusInWindow();
    last = event.getPoint();
    dragged = false;
    points.clear();
    points.add(view.toImage(last));
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    double distance = last.distance(event.getPoint());
    dragged |= distance > SLACK;
    if (!dragged) {
      return;
    }
    double right = event.getX() - last.getX();
    double down = event.getY() - last.getY();
    if (pans(event)) {
      view.pan(right, down);
    } else {
      for (int i = 1; i <= distance; i++) {
        points.add(
            view.toImage(
                new Point2D.Double(
                    last.getX() + right * i / distance, last.getY() + down * i / distance)));
      }
      view.setTrail(gesture(event).path());
    }
    last = event.getPoint();
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    view.setTrail(null);
    if (!(dragged && pans(event)) && !spaceDown && event.getButton() != MouseEvent.BUTTON2) {
      marked.accept(gesture(event));
    }
  }

  @Override
  public void mouseExited(MouseEvent event) {
    // The key may be released where this window does not hear it.
    spaceDown = false;
  }

  @Override
  public void mouseWheelMoved(MouseWheelEvent event) {
    view.zoomBy(Math.pow(ZOOM_STEP, -event.getPreciseWheelRotation()), event.getPoint());
  }

  private boolean pans(MouseEvent event) {
    return spaceDown || !SwingUtilities.isLeftMouseButton(event);
  }

  private Gesture gesture(MouseEvent event) {
    boolean removes = SwingUtilities.isRightMouseButton(event) || event.isAltDown();
    return new Gesture(List.copyOf(points), SLACK / view.zoom(), removes);
  }
}

package org.likeness.window.stage.label;

import java.awt.EventQueue;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.likeness.window.canvas.ImagePane;
import org.likeness.window.canvas.PlaneId;
import org.likeness.window.canvas.ShownPlane;
import org.likeness.window.session.Item;
import org.likeness.window.session.LatestWorker;
import org.likeness.window.session.PictureObjects;
import org.likeness.window.session.Session;
import org.likeness.window.session.SessionListener;

/** Small pictures of objects in their surroundings, cut in the background as they are asked for. */
final class Thumbnails {
  static final int SIDE = 98;

  private static final int KEPT = 1000;
  private static final double MARGIN = 1.5;

  private final Session session;
  private final LatestWorker cutting;
  private final Runnable arrived;
  private final Map<Item, Cut> cuts = new LinkedHashMap<>();
  private final Set<Item> wanted = new LinkedHashSet<>();
  private ShownPlane.Look look = new ShownPlane.Look(0, 1);
  private int looks;

  /** A picture, and the way into it from the pixels of the image. */
  record Cut(BufferedImage picture, AffineTransform fromImage, int looks) {}

  Thumbnails(Session session, SessionListener listener, Runnable arrived) {
    this.session = session;
    this.arrived = arrived;
    cutting = new LatestWorker(EventQueue::invokeLater, listener);
  }

  /** Follows the look of the image, and cuts what was asked for meanwhile. */
  void refresh(ImagePane pane) {
    look = pane.look();
    looks = pane.looks();
    cutWanted();
  }

  /** What there is of an object now. A better one follows if that is missing or outdated. */
  Optional<Cut> of(Item item) {
    Cut cut = cuts.get(item);
    if ((cut == null || cut.looks != looks) && wanted.add(item)) {
      EventQueue.invokeLater(this::cutWanted);
    }
    return Optional.ofNullable(cut);
  }

  void close() {
    wanted.clear();
    cutting.close();
  }

  private void cutWanted() {
    wanted.removeIf(item -> cuts.containsKey(item) && cuts.get(item).looks == looks);
    if (wanted.isEmpty() || cutting.isBusy()) {
      return;
    }
    Map<PlaneId, List<Item>> byPlace =
        wanted.stream()
            .collect(Collectors.groupingBy(PlaneId::of, LinkedHashMap::new, Collectors.toList()));
    wanted.clear();
    ShownPlane.Look now = look;
    int version = looks;
    cutting.start(
        (task, reply) ->
            byPlace.forEach(
                (place, items) -> {
                  task.checkCancelled();
                  ShownPlane plane =
                      session
                          .pictures()
                          .read(place.page(), picture -> new ShownPlane(picture.image(), place));
                  double usual = usualSide(session.page(place.page()));
                  for (Item item : items) {
                    Cut cut = cut(plane, item, usual, now, version);
                    reply.execute(() -> keep(item, cut));
                  }
                }));
  }

  private void keep(Item item, Cut cut) {
    cuts.put(item, cut);
    if (cuts.size() > KEPT) {
      cuts.remove(cuts.keySet().iterator().next());
    }
    arrived.run();
  }

  /**
   * All but the largest objects of a picture are shown at one scale, so that size can be judged.
   */
  private static double usualSide(PictureObjects page) {
    double[] sides = page.tracks().stream().mapToDouble(Thumbnails::side).sorted().toArray();
    return sides[sides.length * 9 / 10];
  }

  private static double side(Item item) {
    Rectangle2D box = item.middle().shape().getBounds2D();
    return Math.max(box.getWidth(), box.getHeight());
  }

  private static Cut cut(
      ShownPlane plane, Item item, double usual, ShownPlane.Look look, int version) {
    Rectangle2D box = item.middle().shape().getBounds2D();
    double whole = Math.max(plane.bounds().width, plane.bounds().height);
    double side = Math.min(whole, MARGIN * Math.max(usual, side(item)));
    Rectangle2D region =
        new Rectangle2D.Double(
            box.getCenterX() - side / 2, box.getCenterY() - side / 2, side, side);
    AffineTransform fromImage = AffineTransform.getScaleInstance(SIDE / side, SIDE / side);
    fromImage.translate(-region.getX(), -region.getY());
    BufferedImage picture = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
    Graphics2D canvas = picture.createGraphics();
    canvas.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    plane.draw(canvas, region, fromImage, look);
    canvas.dispose();
    return new Cut(picture, fromImage, version);
  }
}

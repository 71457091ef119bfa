package org.likeness.window.canvas;

import java.awt.Shape;
import java.util.stream.Stream;
import org.likeness.window.session.Item;
import org.likeness.window.session.ItemOutline;

/** A plane of one of the pictures; {@code z} and {@code t} count from 1, as in ImageJ. */
public record PlaneId(int page, int z, int t) {
  public static PlaneId of(Item item) {
    return new PlaneId(item.page(), item.middle().plane().z(), item.middle().plane().t());
  }

  /** The outlines that an object has here. */
  public Stream<Shape> shapes(Item item) {
    return item.outlines().stream().filter(outline -> outline.isOn(z, t)).map(ItemOutline::shape);
  }
}

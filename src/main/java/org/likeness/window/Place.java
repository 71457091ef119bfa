package org.likeness.window;

import java.awt.Shape;
import java.util.stream.Stream;
import org.likeness.window.session.Item;
import org.likeness.window.session.Outline;

/** A plane of one of the pictures; {@code z} and {@code t} count from 1, as in ImageJ. */
record Place(int page, int z, int t) {
  static Place of(Item item) {
    return new Place(item.page(), item.middle().plane().z(), item.middle().plane().t());
  }

  /** The outlines that an object has here. */
  Stream<Shape> shapes(Item item) {
    return item.outlines().stream().filter(outline -> outline.isOn(z, t)).map(Outline::shape);
  }
}

package org.likeness.locate.template;

import java.util.function.IntToDoubleFunction;
import org.likeness.image.Size;

/** How much each pixel of a template's window counts, for the tests of other packages. */
public final class WindowWeights {
  private WindowWeights() {}

  public static IntToDoubleFunction of(Size size) {
    return new Emphasis(size)::at;
  }
}

package org.likeness.window.stage.label;

import java.util.List;
import javax.swing.JComponent;
import org.likeness.window.session.Item;

/** One tab of the gallery. */
interface ObjectList {
  JComponent component();

  /** What it shows and what to do with that, in a sentence or two. */
  String explanation();

  List<Item> selected();

  void clearSelection();

  void refresh();
}

package org.likeness.window.session;

import ij.gui.Roi;
import java.util.List;
import java.util.Map;
import org.likeness.task.Task;
import org.likeness.window.find.Finder;
import org.likeness.window.find.Pictures;

/**
 * All that a session starts from, and all that is saved of it.
 *
 * @param objects by picture, the outlines that the labels refer to. Those of the other pictures are
 *     found afresh.
 */
public record Work(
    Pictures pictures, Finder finder, Map<String, List<Roi>> objects, Labelling labelling) {
  /** Work that has not begun. */
  public Work(Pictures pictures, Finder finder) {
    this(pictures, finder, Map.of(), Labelling.EMPTY);
  }

  /** The objects of the picture with this index. It blocks while they are found. */
  public PictureObjects find(int index, Task task) {
    List<Roi> saved = objects.get(pictures.name(index));
    return pictures.read(
        index,
        picture ->
            PictureObjects.of(
                index, picture, saved == null ? finder.numbered(picture, task) : saved));
  }
}

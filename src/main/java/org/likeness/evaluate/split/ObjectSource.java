package org.likeness.evaluate.split;

import java.util.List;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Slicing;

/**
 * One marked object as a sequence of its own. Its session holds for every label, since a picture
 * shows objects of several, and a cell passes through several states.
 *
 * @param picture the very same for all its objects, so that it is read once
 * @param marks one track of the picture
 */
public record ObjectSource(String name, FrameSource picture, List<Mark> marks)
    implements FrameSource {
  @Override
  public FrameReader open() {
    return picture.open();
  }

  @Override
  public List<Mark> neighbours() {
    return picture.neighbours();
  }

  @Override
  public Slicing slicing() {
    return picture.slicing();
  }

  @Override
  public int channels() {
    return picture.channels();
  }

  @Override
  public double weight(int frame) {
    return picture.weight(frame);
  }
}

package org.likeness.locate.scan;

import java.util.List;
import org.likeness.image.Frame;
import org.likeness.image.Size;
import org.likeness.task.Task;

/** A filter, as a search uses it. All lengths are in the pixels of the picture that it sees. */
public interface ObjectFilter {
  /** Scores one picture, a band of rows at a time. */
  interface Scorer {
    /** What the score of a pixel is taken from. An even side has a pixel's corner as its middle. */
    Size window();

    /** A band with a multiple of this many rows wastes nothing. */
    int rows();

    /** Fills the rows with the scores of those of the band from {@code first} on. */
    void score(Frame band, int first, List<PeakFinder.Row> rows);
  }

  /** The factor by which a picture like those of the examples is scaled first. */
  double reduction();

  List<Pose> poses(Sweep sweep);

  /** Refuses a picture that it cannot score, by its name. */
  Scorer scorer(String name, ScaledPicture picture, List<Pose> poses, Task task);

  /** What a learned threshold becomes in a pose. */
  double inPose(double threshold, Pose pose);

  /** Of some peaks, best first, those that are objects of their own. */
  List<Peak> distinct(List<Peak> peaks, double spacing, Task task);
}

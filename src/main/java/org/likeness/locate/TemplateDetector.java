package org.likeness.locate;

import java.util.List;
import org.likeness.image.Size;
import org.likeness.method.Scorer;
import org.likeness.task.Task;

/**
 * Finds objects of one shape by the normalised correlation of their brightness with a template.
 *
 * @param object their size, which is at most that of the template
 */
record TemplateDetector(Template template, Size object) implements Detector {
  @Override
  public double reduction() {
    return 1;
  }

  @Override
  public List<Pose> poses(Sweep sweep) {
    return sweep.poses(object);
  }

  @Override
  public Scorer scorer(String name, Picture picture, List<Pose> poses, Task task) {
    return new TemplateScorer(template, picture.size(), poses, task);
  }

  @Override
  public double inPose(double threshold, Pose pose) {
    return HitThreshold.inPose(threshold, template, pose);
  }

  @Override
  public List<Peak> distinct(List<Peak> peaks, double spacing, Task task) {
    return new Suppression(object.width(), object.height(), spacing, new Echoes(template)::isEcho)
        .apply(peaks, task);
  }
}

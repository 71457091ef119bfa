package org.likeness.locate.template;

import java.util.List;
import org.likeness.image.Size;
import org.likeness.locate.scan.ObjectFilter;
import org.likeness.locate.scan.Peak;
import org.likeness.locate.scan.PeakSuppression;
import org.likeness.locate.scan.Pose;
import org.likeness.locate.scan.ScaledPicture;
import org.likeness.locate.scan.Sweep;
import org.likeness.method.Scorer;
import org.likeness.task.Task;

/**
 * Finds objects of one shape by the normalised correlation of their brightness with a template.
 *
 * @param object their size, which is at most that of the template
 */
public record TemplateFilter(TemplateWeights template, Size object) implements ObjectFilter {
  @Override
  public double reduction() {
    return 1;
  }

  @Override
  public List<Pose> poses(Sweep sweep) {
    return sweep.poses(object);
  }

  @Override
  public Scorer scorer(String name, ScaledPicture picture, List<Pose> poses, Task task) {
    return new TemplateScorer(template, picture.size(), poses, task);
  }

  @Override
  public double inPose(double threshold, Pose pose) {
    return TemplateThreshold.inPose(threshold, template, pose);
  }

  @Override
  public List<Peak> distinct(List<Peak> peaks, double spacing, Task task) {
    return new PeakSuppression(
            object.width(), object.height(), spacing, new Echoes(template)::isEcho)
        .apply(peaks, task);
  }
}

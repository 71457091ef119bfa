package org.likeness.recognizer;

import java.util.List;
import org.likeness.descriptor.Description;
import org.likeness.enrol.Roster;
import org.likeness.enrol.Subject;
import org.likeness.filter.NoiseSpectrum;
import org.likeness.image.FrameSource;
import org.likeness.method.Fit;
import org.likeness.method.Learner;
import org.likeness.method.TrainingSet;
import org.likeness.task.Task;
import org.likeness.task.UsageException;
import org.likeness.threshold.NetworkThreshold;
import org.likeness.threshold.ObjectThreshold;
import org.likeness.threshold.Threshold;
import org.likeness.threshold.Thresholds;

/**
 * Everything but the examples that a training depends on. An update trains by the same recipe.
 *
 * @param noise the noise that correlation filters are made to tolerate
 */
public record Recipe(Settings settings, Pipeline pipeline, NoiseSpectrum noise) {
  /** A recipe with white noise. */
  public Recipe(Settings settings, Pipeline pipeline) {
    this(settings, pipeline, NoiseSpectrum.WHITE);
  }

  /** This recipe with the noise that some pictures show, each taken whole. */
  public Recipe withBackground(List<? extends FrameSource> pictures, Task task) {
    Method method = settings.method();
    if (method == null || !method.isFilter()) {
      throw new UsageException(
          "background is for correlation filters. Use method=mvsdf, otsdf or uotsdf, or leave it out.");
    }
    Describer describer = new Describer(pipeline.with(pipeline.cropping().with(Crop.NONE)));
    List<Description> background =
        task
            .map("Reading the background", pictures, picture -> describer.describe(picture, task))
            .stream()
            .flatMap(List::stream)
            .map(Subject::description)
            .toList();
    return new Recipe(
        settings,
        pipeline,
        Learners.filter(settings, method, noise)
            .withBackground(background, pipeline.cropping().size())
            .noise());
  }

  TrainingSet trainingSet(Roster roster) {
    return roster.trainingSet(settings.members(), pipeline.cropping().size());
  }

  /** The method, ready to be trained. */
  public Learner learner() {
    return Learners.of(settings, pipeline.content(), noise);
  }

  Threshold threshold(Roster roster, TrainingSet training, Fit fit, Task task) {
    if (pipeline.content() == Content.OBJECTS) {
      return ObjectThreshold.of(training, fit, i -> roster.sequences().get(i).mention(), task);
    }
    if (pipeline.describesFramedFaces()) {
      return NetworkThreshold.of(training, fit, settings.far());
    }
    return pipeline.isLearned()
        ? NetworkThreshold.unaligned(training, fit, settings.far(), task)
        : Thresholds.forFaces(training, fit, settings.far(), task);
  }
}

package org.likeness.recognizer;

import java.util.List;
import java.util.Optional;
import org.likeness.descriptor.Description;
import org.likeness.descriptor.Descriptor;
import org.likeness.descriptor.FaceDescriptor;
import org.likeness.enrol.Roster;
import org.likeness.enrol.Subject;
import org.likeness.filter.NoiseSpectrum;
import org.likeness.image.FrameSource;
import org.likeness.method.CosineLearner;
import org.likeness.method.Learner;
import org.likeness.method.Method;
import org.likeness.method.TrainingSet;
import org.likeness.method.filter.FilterLearner;
import org.likeness.task.Task;
import org.likeness.task.UsageException;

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
    if (!(learner() instanceof FilterLearner filters)) {
      throw new UsageException(
          "background is for correlation filters. Use method=mvsdf, otsdf or uotsdf, or leave it out.");
    }
    Describer describer = new Describer(pipeline.with(Crop.NONE));
    List<Description> background =
        task
            .map("Reading the background", pictures, picture -> describer.describe(picture, task))
            .stream()
            .flatMap(List::stream)
            .map(Subject::description)
            .toList();
    return new Recipe(settings, pipeline, filters.noiseOf(background, pipeline.cropping().size()));
  }

  Recipe withMembers(List<String> members) {
    return new Recipe(settings.toBuilder().members(members).build(), pipeline, noise);
  }

  TrainingSet trainingSet(Roster roster) {
    return roster.trainingSet(settings.members(), pipeline.cropping().size());
  }

  /** The method, ready to be trained on the pipeline's descriptors. */
  public Learner learner() {
    Learner learner = learner(settings, pipeline.content(), pipeline.descriptorKeys());
    return learner instanceof FilterLearner filters ? filters.with(noise) : learner;
  }

  /** The method on the descriptor that the user or the method names, or else on the open ones. */
  static Learner learner(Settings settings, Content content, List<String> open) {
    Method method = settings.chosenMethod();
    List<Descriptor> candidates =
        Optional.ofNullable(settings.descriptor())
            .or(() -> method.descriptors().stream().findFirst())
            .map(List::of)
            .orElse(open)
            .stream()
            .map(settings::descriptor)
            .toList();
    return candidates.get(0) instanceof FaceDescriptor network
        ? new CosineLearner(network.key(), method.ranking(network).orElse(null))
        : content.learner(method, candidates);
  }
}

package org.likeness.recognizer;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import java.util.List;
import org.likeness.descriptor.AnyNetwork;
import org.likeness.descriptor.Descriptor;
import org.likeness.face.detect.Alignment;
import org.likeness.image.FrameSource;
import org.likeness.image.Slicing;
import org.likeness.task.Task;

/** Makes the choices that the user left at {@code auto}, from a look at the training pictures. */
public final class Defaults {
  private Defaults() {}

  /** The pipeline that these settings mean for these sources. */
  public static Pipeline pipeline(Settings settings, List<FrameSource> sources, Task task) {
    Survey survey = new Survey(sources, task);
    Content content = Content.of(settings, survey);
    List<String> descriptors =
        Recipe.learner(settings, content, open(settings, content)).descriptors();
    return pipeline(settings, content, descriptors, survey);
  }

  /** As {@link #pipeline}, where no training follows that could choose among descriptors. */
  public static Pipeline withoutTraining(Settings settings, List<FrameSource> sources, Task task) {
    Survey survey = new Survey(sources, task);
    Content content =
        settings.crop() == Crop.NONE
            ? Content.impliedBy(settings).orElse(Content.OBJECTS)
            : Content.of(settings, survey);
    List<String> usual = open(settings, content);
    String descriptor =
        requireNonNullElse(settings.descriptor(), usual.size() == 1 ? usual.get(0) : "pixels");
    return pipeline(settings, content, List.of(descriptor), survey);
  }

  /** The content's usual descriptors, among which a user's network must be. */
  private static List<String> open(Settings settings, Content content) {
    List<String> usual = content.usualDescriptors();
    boolean own = !settings.options().getOrDefault(AnyNetwork.KEY, "").isEmpty();
    return own && !usual.contains(AnyNetwork.KEY) ? List.of(AnyNetwork.KEY) : usual;
  }

  private static Pipeline pipeline(
      Settings settings, Content content, List<String> keys, Survey survey) {
    List<Descriptor> descriptors =
        keys.stream().map(settings::descriptor).map(content::adapt).toList();
    for (Descriptor descriptor : descriptors) {
      if (descriptor instanceof AnyNetwork network) {
        network.check();
      }
    }
    Descriptor first = descriptors.get(0);
    Crop crop = requireNonNullElseGet(settings.crop(), () -> content.usualCrop(survey));
    boolean alignsMarks =
        settings.align() == null && crop != Crop.NONE && content.alignsMarks(first);
    return new Pipeline(
        content,
        Cropping.resolve(
            crop,
            alignsMarks ? Alignment.EYES : settings.align(),
            settings.size() == null ? first.chipSize().orElse(null) : settings.size(),
            survey),
        requireNonNullElse(
            settings.lighting(), content.usualLighting(settings.chosenMethod(), first, crop)),
        requireNonNullElse(settings.frames(), content.usualFrames(settings.chosenMethod(), first)),
        settings.weighting(),
        descriptors,
        Slicing.sharedBy(survey.sources()));
  }
}

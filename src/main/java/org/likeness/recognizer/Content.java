package org.likeness.recognizer;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.likeness.descriptor.Descriptor;
import org.likeness.enrol.EnrolmentRules;
import org.likeness.enrol.Roster;
import org.likeness.enrol.Subject;
import org.likeness.image.Chip;
import org.likeness.image.Cropper;
import org.likeness.lighting.Lighting;
import org.likeness.method.Fit;
import org.likeness.method.Learner;
import org.likeness.method.Method;
import org.likeness.method.TrainingSet;
import org.likeness.task.Keys;
import org.likeness.task.PublicApi;
import org.likeness.task.Task;
import org.likeness.task.UsageException;
import org.likeness.threshold.Threshold;

/** What the pictures show. It owns all in which faces and objects are treated differently. */
@PublicApi
public abstract sealed class Content permits FaceContent, ObjectContent {
  @SuppressWarnings("ClassInitializationDeadlock") // The subclasses are made only here.
  public static final Content FACES = new FaceContent();

  @SuppressWarnings("ClassInitializationDeadlock")
  public static final Content OBJECTS = new ObjectContent();

  /** What users type. */
  public abstract String key();

  /** Whether a label is an individual, one of many that might come, and not a fixed class. */
  public abstract boolean labelsAreIndividuals();

  /** The keys of the descriptors to choose among where the user names none. */
  abstract List<String> usualDescriptors();

  /** A descriptor as it treats this content. */
  Descriptor adapt(Descriptor descriptor) {
    return descriptor;
  }

  abstract Learner learner(Method method, List<Descriptor> candidates);

  abstract Crop usualCrop(Survey survey);

  /** Whether what the user marked is turned upright, unless they say otherwise. */
  abstract boolean alignsMarks(Descriptor descriptor);

  abstract Lighting usualLighting(Method method, Descriptor descriptor, Crop crop);

  abstract int usualFrames(Method method, Descriptor descriptor);

  abstract Cropper cropper(Pipeline pipeline);

  /** The cropper that also finds photos and screens; else a refusal. */
  Cropper liveCropper(Pipeline pipeline) {
    throw new UsageException(
        "live is for faces that are found in their pictures. Use content=faces and crop=faces, or leave it out.");
  }

  /** A subject that was described from these chips, less what cannot be relied on. */
  Subject screened(Pipeline pipeline, Subject subject, List<Chip> chips) {
    return subject;
  }

  /** Whether each of the user's marks gets one answer. */
  abstract boolean classifiesMarks(Pipeline pipeline);

  /** The rules by which examples are chosen for training, and found again by an update. */
  abstract EnrolmentRules enrolment(Pipeline pipeline);

  abstract Threshold threshold(
      Recipe recipe, Roster roster, TrainingSet training, Fit fit, Task task);

  /** What the user should know of a recipe that does not suit this content. */
  abstract Optional<String> caution(Recipe recipe);

  /** The content that a user's text names; else a refusal. */
  public static Content named(String key) {
    return Stream.of(FACES, OBJECTS)
        .filter(content -> content.key().equals(key))
        .findFirst()
        .orElseThrow(() -> Keys.refusal("content", key, List.of(FACES.key(), OBJECTS.key())));
  }

  /** The content that some settings name, or that alone makes sense of them. */
  public static Optional<Content> impliedBy(Settings settings) {
    return Optional.ofNullable(settings.content())
        .or(() -> FaceContent.isImpliedBy(settings) ? Optional.of(FACES) : Optional.empty());
  }

  /** The content that the settings imply, or else the pictures show. */
  static Content of(Settings settings, Survey survey) {
    return impliedBy(settings).orElseGet(() -> survey.mostlyFaces() ? FACES : OBJECTS);
  }
}

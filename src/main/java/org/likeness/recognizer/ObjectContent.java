package org.likeness.recognizer;

import java.util.List;
import java.util.Optional;
import org.likeness.descriptor.AnyNetwork;
import org.likeness.descriptor.CutoutDescriptor;
import org.likeness.descriptor.Descriptor;
import org.likeness.enrol.EnrolmentRules;
import org.likeness.enrol.OnePersonALabel;
import org.likeness.enrol.Roster;
import org.likeness.face.detect.Alignment;
import org.likeness.face.track.FaceTracking;
import org.likeness.image.Cropper;
import org.likeness.image.RegionCropper;
import org.likeness.lighting.Lighting;
import org.likeness.method.Fit;
import org.likeness.method.Learner;
import org.likeness.method.Method;
import org.likeness.method.TrainingSet;
import org.likeness.task.Task;
import org.likeness.threshold.ObjectThreshold;
import org.likeness.threshold.Threshold;

/** Cells and other things, which the user marks or frames, and of which nearly all are kept. */
final class ObjectContent extends Content {

  private static final int FRAMES = 50;

  @Override
  public String key() {
    return "objects";
  }

  @Override
  public boolean labelsAreIndividuals() {
    return false;
  }

  /** Pixels would add size, and no accuracy. */
  @Override
  List<String> usualDescriptors() {
    return List.of("hog", "lbp", "measurements", AnyNetwork.KEY);
  }

  @Override
  Learner learner(Method method, List<Descriptor> candidates) {
    return method.choosingAmong(candidates);
  }

  @Override
  Crop usualCrop(Survey survey) {
    return survey.allMarked() ? Crop.ROI : Crop.NONE;
  }

  @Override
  boolean alignsMarks(Descriptor descriptor) {
    return false;
  }

  @Override
  Lighting usualLighting(Method method, Descriptor descriptor, Crop crop) {
    return Lighting.NONE;
  }

  @Override
  int usualFrames(Method method, Descriptor descriptor) {
    return FRAMES;
  }

  /** What was aligned or relit is described as it then is, from its chip. */
  @Override
  Cropper cropper(Pipeline pipeline) {
    Cropping cropping = pipeline.cropping();
    boolean cutouts =
        cropping.align() == Alignment.NONE
            && pipeline.lighting() == Lighting.NONE
            && pipeline.descriptors().stream().anyMatch(CutoutDescriptor.class::isInstance);
    return cutouts
        ? cropping.cropper(
            new FaceTracking(cropping.size(), Alignment.NONE),
            task ->
                cropping.boxesArePictures()
                    ? RegionCropper.withBoxesAsPictures(cropping.size())
                    : RegionCropper.withCutouts(cropping.size()))
        : cropping.cropper();
  }

  @Override
  boolean classifiesMarks(Pipeline pipeline) {
    return pipeline.cropping().crop() == Crop.ROI;
  }

  @Override
  EnrolmentRules enrolment(Pipeline pipeline) {
    return pipeline.cropping().detects()
        ? new OnePersonALabel(null, false)
        : EnrolmentRules.EVERYTHING;
  }

  @Override
  Threshold threshold(Recipe recipe, Roster roster, TrainingSet training, Fit fit, Task task) {
    return ObjectThreshold.of(training, fit, i -> Outlook.name(roster, i), task);
  }

  @Override
  Optional<String> caution(Recipe recipe) {
    return recipe.settings().far() == Settings.DEFAULT_FAR
        ? Optional.empty()
        : Optional.of(
            "far is for faces, and was not used: these pictures were taken for objects. If they show faces, use content=faces.");
  }
}

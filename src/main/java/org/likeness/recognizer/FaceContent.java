package org.likeness.recognizer;

import java.util.List;
import java.util.Optional;
import org.likeness.descriptor.AnyNetwork;
import org.likeness.descriptor.Descriptor;
import org.likeness.descriptor.FaceDescriptor;
import org.likeness.enrol.EnrolmentRules;
import org.likeness.enrol.OnePersonALabel;
import org.likeness.enrol.Roster;
import org.likeness.face.detect.Alignment;
import org.likeness.face.identify.FaceCalibration;
import org.likeness.face.track.MarkedFaceCropper;
import org.likeness.image.Cropper;
import org.likeness.lighting.Lighting;
import org.likeness.method.CosineLearner;
import org.likeness.method.Fit;
import org.likeness.method.Learner;
import org.likeness.method.Method;
import org.likeness.method.TrainingSet;
import org.likeness.task.Task;
import org.likeness.threshold.NetworkThreshold;
import org.likeness.threshold.Threshold;
import org.likeness.threshold.Thresholds;

/** People, who are found and aligned, and among whom no stranger may pass. */
final class FaceContent extends Content {

  private static final int FRAMES = 25;

  static boolean isImpliedBy(Settings settings) {
    return settings.crop() == Crop.FACES
        || (settings.align() != null && settings.align() != Alignment.NONE)
        || (settings.descriptor() != null
            && settings.descriptor(settings.descriptor()) instanceof FaceDescriptor);
  }

  @Override
  public String key() {
    return "faces";
  }

  @Override
  public boolean labelsAreIndividuals() {
    return true;
  }

  @Override
  List<String> usualDescriptors() {
    return List.of("learned");
  }

  @Override
  Descriptor adapt(Descriptor descriptor) {
    return descriptor instanceof AnyNetwork network ? network.forFaces() : descriptor;
  }

  @Override
  Learner learner(Method method, List<Descriptor> candidates) {
    return candidates.get(0) instanceof AnyNetwork network
        ? new CosineLearner(network.key(), method.ranking(network).orElse(null))
        : method.learner(candidates.get(0));
  }

  @Override
  Crop usualCrop(Survey survey) {
    return Crop.FACES;
  }

  @Override
  boolean alignsMarks(Descriptor descriptor) {
    return descriptor instanceof FaceDescriptor || descriptor instanceof AnyNetwork;
  }

  @Override
  Lighting usualLighting(Method method, Descriptor descriptor, Crop crop) {
    boolean evenOut =
        !descriptor.toleratesLighting() && (method.needsEvenLighting() || crop != Crop.NONE);
    return evenOut ? Lighting.RETINEX : Lighting.NONE;
  }

  @Override
  int usualFrames() {
    return FRAMES;
  }

  @Override
  Cropper cropper(Pipeline pipeline) {
    Cropping cropping = pipeline.cropping();
    return isCalibrated(pipeline)
        ? cropping.cropper(task -> new MarkedFaceCropper(cropping.size(), cropping.align()))
        : cropping.cropper();
  }

  @Override
  boolean classifiesMarks(Pipeline pipeline) {
    return false;
  }

  @Override
  EnrolmentRules enrolment(Pipeline pipeline) {
    return pipeline.cropping().detects() || isCalibrated(pipeline)
        ? new OnePersonALabel(
            network(pipeline).map(FaceCalibration::enrolling).orElse(null), isCalibrated(pipeline))
        : EnrolmentRules.EVERYTHING;
  }

  @Override
  Threshold threshold(Recipe recipe, Roster roster, TrainingSet training, Fit fit, Task task) {
    double far = recipe.settings().far();
    return network(recipe.pipeline())
        .map(calibration -> new NetworkThreshold(calibration.strangers(), training, fit, far))
        .map(model -> isCalibrated(recipe.pipeline()) ? model.aligned() : model.unaligned(task))
        .orElseGet(() -> Thresholds.forFaces(training, fit, far, task));
  }

  @Override
  Optional<String> caution(Recipe recipe) {
    return network(recipe.pipeline())
        .filter(any -> recipe.pipeline().cropping().crop() == Crop.NONE)
        .map(
            any ->
                "The face network is made for aligned faces. It does far better without crop=none.");
  }

  private static Optional<FaceCalibration> network(Pipeline pipeline) {
    return pipeline.descriptors().get(0) instanceof FaceDescriptor network
        ? Optional.of(network.calibration())
        : Optional.empty();
  }

  /** Whether a face network gets faces framed as it expects, which gives its cosine a scale. */
  private static boolean isCalibrated(Pipeline pipeline) {
    Cropping cropping = pipeline.cropping();
    return network(pipeline).isPresent()
        && (cropping.crop() == Crop.FACES || cropping.align() != Alignment.NONE);
  }
}

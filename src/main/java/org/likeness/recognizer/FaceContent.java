package org.likeness.recognizer;

import java.util.List;
import java.util.Optional;
import org.likeness.descriptor.AnyNetwork;
import org.likeness.descriptor.Description;
import org.likeness.descriptor.Descriptor;
import org.likeness.descriptor.FaceDescriptor;
import org.likeness.enrol.EnrolmentRules;
import org.likeness.enrol.OnePersonALabel;
import org.likeness.enrol.Roster;
import org.likeness.enrol.Subject;
import org.likeness.face.detect.Alignment;
import org.likeness.face.detect.Framing;
import org.likeness.face.detect.Template;
import org.likeness.face.identify.FaceNetwork;
import org.likeness.face.track.FaceTracking;
import org.likeness.face.track.MarkedFaceCropper;
import org.likeness.image.Chip;
import org.likeness.image.Cropper;
import org.likeness.lighting.Lighting;
import org.likeness.method.CosineLearner;
import org.likeness.method.Fit;
import org.likeness.method.Learner;
import org.likeness.method.Method;
import org.likeness.method.TrainingSet;
import org.likeness.sequence.MeanDirection;
import org.likeness.task.Task;
import org.likeness.threshold.NetworkThreshold;
import org.likeness.threshold.Threshold;
import org.likeness.threshold.Thresholds;

/** People, who are found and aligned, and among whom no stranger may pass. */
final class FaceContent extends Content {
  private static final int FRAMES = 25;

  /** Where only their mean counts, more frames hardly move it. */
  private static final int AVERAGED_FRAMES = 12;

  static boolean isImpliedBy(Settings settings) {
    return settings.live()
        || settings.crop() == Crop.FACES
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
    return isNetwork(descriptor);
  }

  @Override
  Lighting usualLighting(Method method, Descriptor descriptor, Crop crop) {
    boolean evenOut =
        !descriptor.toleratesLighting() && (method.needsEvenLighting() || crop != Crop.NONE);
    return evenOut ? Lighting.RETINEX : Lighting.NONE;
  }

  @Override
  int usualFrames(Method method, Descriptor descriptor) {
    return isNetwork(descriptor) && method.ranking(descriptor).isEmpty() ? AVERAGED_FRAMES : FRAMES;
  }

  @Override
  Cropper cropper(Pipeline pipeline) {
    return feedsNetwork(pipeline) ? cropper(pipeline, false) : pipeline.cropping().cropper();
  }

  @Override
  Cropper liveCropper(Pipeline pipeline) {
    return cutsFaces(pipeline) ? cropper(pipeline, true) : super.liveCropper(pipeline);
  }

  @Override
  Subject screened(Pipeline pipeline, Subject subject, List<Chip> chips) {
    Optional<FaceNetwork> network =
        network(pipeline).filter(any -> pipeline.lighting() == Lighting.NONE);
    return feedsNetwork(pipeline)
        ? new QualityGate(framing(pipeline), network.orElse(null)).apply(subject, chips)
        : subject;
  }

  @Override
  boolean classifiesMarks(Pipeline pipeline) {
    return false;
  }

  @Override
  EnrolmentRules enrolment(Pipeline pipeline) {
    return pipeline.cropping().detects() || feedsNetwork(pipeline)
        ? new OnePersonALabel(network(pipeline).orElse(null), feedsNetwork(pipeline))
        : EnrolmentRules.EVERYTHING;
  }

  @Override
  Threshold threshold(Recipe recipe, Roster roster, TrainingSet training, Fit fit, Task task) {
    double far = recipe.settings().far();
    return network(recipe.pipeline())
        .map(network -> network.calibration(typicalFace(training)).strangers())
        .map(strangers -> new NetworkThreshold(strangers, training, fit, far))
        .map(model -> feedsNetwork(recipe.pipeline()) ? model.aligned() : model.unaligned(task))
        .orElseGet(() -> Thresholds.forFaces(training, fit, far, task));
  }

  @Override
  Optional<String> caution(Recipe recipe) {
    if (recipe.settings().live()) {
      return Optional.of("Live faces only: a photo, a scan or a screen is answered with spoof.");
    }
    return network(recipe.pipeline())
        .filter(any -> recipe.pipeline().cropping().crop() == Crop.NONE)
        .map(
            any ->
                "The face network is made for aligned faces. It does far better without crop=none.");
  }

  private static Cropper cropper(Pipeline pipeline, boolean live) {
    FaceTracking tracking =
        new FaceTracking(framing(pipeline), network(pipeline).orElse(FaceNetwork.DEFAULT), live);
    return pipeline.cropping().cropper(tracking, task -> new MarkedFaceCropper(tracking));
  }

  private static Framing framing(Pipeline pipeline) {
    Template usual =
        pipeline.descriptors().get(0) instanceof AnyNetwork
            ? Template.FIVE_POINTS
            : Template.EYE_CORNERS;
    return new Framing(
        pipeline.cropping().size(),
        pipeline.cropping().align(),
        network(pipeline).map(network -> network.framing().template()).orElse(usual));
  }

  private static Optional<FaceNetwork> network(Pipeline pipeline) {
    return pipeline.descriptors().get(0) instanceof FaceDescriptor packaged
        ? Optional.of(packaged.network())
        : Optional.empty();
  }

  private static MeanDirection typicalFace(TrainingSet training) {
    return MeanDirection.of(training.sequences().stream().map(Description::firstView).toList());
  }

  private static boolean isNetwork(Descriptor descriptor) {
    return descriptor instanceof FaceDescriptor || descriptor instanceof AnyNetwork;
  }

  private static boolean cutsFaces(Pipeline pipeline) {
    Cropping cropping = pipeline.cropping();
    return cropping.crop() == Crop.FACES || cropping.align() != Alignment.NONE;
  }

  /** Whether a network gets faces framed as it expects. */
  private static boolean feedsNetwork(Pipeline pipeline) {
    return isNetwork(pipeline.descriptors().get(0)) && cutsFaces(pipeline);
  }
}

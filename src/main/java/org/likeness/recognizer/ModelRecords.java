package org.likeness.recognizer;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.likeness.descriptor.Description;
import org.likeness.descriptor.Descriptor;
import org.likeness.enrol.Enrolled;
import org.likeness.face.detect.Alignment;
import org.likeness.image.Box;
import org.likeness.image.Sighting;
import org.likeness.image.Size;
import org.likeness.lighting.Lighting;
import org.likeness.method.Findings;
import org.likeness.store.ModelManifest.Acceptance;
import org.likeness.store.ModelManifest.Allowance;
import org.likeness.store.ModelManifest.Bounds;
import org.likeness.store.ModelManifest.Cut;
import org.likeness.store.ModelManifest.Outcome;
import org.likeness.store.ModelManifest.Place;
import org.likeness.store.ModelManifest.Planes;
import org.likeness.store.ModelManifest.Sequence;
import org.likeness.store.ModelManifest.Sides;
import org.likeness.store.ModelManifest.Steps;
import org.likeness.task.Keys;
import org.likeness.threshold.Assessment;
import org.likeness.threshold.ShortProbes;
import org.likeness.threshold.Threshold;

/** Turns the parts of a recognizer into the records of its file, and back. */
final class ModelRecords {
  private ModelRecords() {}

  static Steps stored(Pipeline pipeline) {
    Cropping cropping = pipeline.cropping();
    return new Steps(
        pipeline.content().key(),
        new Cut(
            Keys.of(cropping.crop()),
            Keys.of(cropping.align()),
            new Sides(cropping.size().width(), cropping.size().height()),
            cropping.averageBox() == null ? null : stored(cropping.averageBox())),
        Keys.of(pipeline.lighting()),
        pipeline.frames(),
        Keys.of(pipeline.weighting()),
        Planes.of(pipeline.slicing()));
  }

  static Outcome stored(Training training) {
    Threshold t = training.threshold();
    ShortProbes probes = t.shortProbes();
    Allowance allowance =
        probes == null ? null : new Allowance(probes.usualLength(), probes.stretch());
    return new Outcome(
        training.choices(),
        training.findings().reasons(),
        training.findings().comparison(),
        new Acceptance(
            t.value(),
            t.basis(),
            t.heldOut(),
            t.named(),
            t.accepted(),
            t.impostors(),
            t.impostorsAccepted(),
            allowance),
        training.provenance());
  }

  static Sequence stored(Enrolled one) {
    List<Place> places =
        one.places().stream().map(place -> new Place(place.frame(), stored(place.box()))).toList();
    return new Sequence(one.label(), one.session(), one.name(), one.description().length(), places);
  }

  private static Bounds stored(Box box) {
    return new Bounds(box.x(), box.y(), box.width(), box.height());
  }

  static Pipeline pipeline(Steps steps, List<Descriptor> descriptors) {
    Cut cut = steps.cropping();
    return new Pipeline(
        Content.named(steps.content()),
        new Cropping(
            Keys.parse(Crop.class, "crop", cut.crop()),
            Keys.parse(Alignment.class, "align", cut.align()),
            new Size(cut.size().width(), cut.size().height()),
            cut.averageBox() == null ? null : box(cut.averageBox())),
        Keys.parse(Lighting.class, "lighting", steps.lighting()),
        steps.frames(),
        Keys.parse(Weighting.class, "weights", steps.weighting()),
        descriptors,
        Planes.read(steps.slicing()));
  }

  static Training training(Outcome outcome, Optional<Assessment> assessment, int format) {
    Acceptance t = outcome.threshold();
    Allowance allowance = t.shortProbes();
    ShortProbes probes =
        allowance == null ? null : new ShortProbes(allowance.usualLength(), allowance.stretch());
    return new Training(
        outcome.choices(),
        new Findings(
            Objects.requireNonNullElse(outcome.reasons(), List.of()),
            Objects.requireNonNullElse(outcome.comparison(), List.of())),
        new Threshold(
            t.value(),
            t.basis(),
            t.heldOut(),
            t.named(),
            t.accepted(),
            t.impostors(),
            t.impostorsAccepted(),
            probes),
        assessment,
        outcome.provenance(),
        format);
  }

  static Enrolled enrolled(Sequence one, Description description) {
    List<Sighting> places =
        Stream.ofNullable(one.places())
            .flatMap(List::stream)
            .map(place -> new Sighting(place.frame(), box(place.box())))
            .toList();
    return new Enrolled(one.label(), one.session(), one.name(), description, places);
  }

  private static Box box(Bounds box) {
    return new Box(box.x(), box.y(), box.width(), box.height());
  }
}

package org.likeness.method.auto;

import java.util.List;
import java.util.Optional;
import org.likeness.descriptor.AnyNetwork;
import org.likeness.descriptor.Description;
import org.likeness.descriptor.Descriptor;
import org.likeness.descriptor.MeasuringDescriptor;
import org.likeness.method.TrainingSet;
import org.likeness.method.scale.Centring;
import org.likeness.method.scale.Cuts;
import org.likeness.method.scale.LabelledFrames;
import org.likeness.method.scale.Scaling;
import org.likeness.method.scale.Standardiser;
import org.likeness.store.ArrayStore;

/**
 * What is done to vectors before a kernel sees them. Each is there if its descriptor is.
 *
 * @param cuts for measurements
 * @param centring for a network's features
 */
record Scalings(List<Descriptor> descriptors, Optional<Cuts> cuts, Optional<Centring> centring) {
  static Scalings fit(List<Descriptor> descriptors, TrainingSet training) {
    return new Scalings(
        descriptors,
        key(descriptors, MeasuringDescriptor.class)
            .map(key -> Cuts.fit(LabelledFrames.of(training, key))),
        key(descriptors, AnyNetwork.class)
            .map(key -> Centring.fit(LabelledFrames.of(training, key).vectors())));
  }

  static Scalings restore(List<Descriptor> descriptors, TrainingSet training, ArrayStore store) {
    return new Scalings(
        descriptors,
        key(descriptors, MeasuringDescriptor.class)
            .map(key -> Cuts.restore(Standardiser.restore(training, key, store), store)),
        key(descriptors, AnyNetwork.class)
            .map(
                key -> Centring.restore(training.sequences().get(0).view(key).dimension(), store)));
  }

  void save(ArrayStore store) {
    cuts.ifPresent(learned -> learned.save(store));
    centring.ifPresent(learned -> learned.save(store));
  }

  /** That which stresses what tells the labels apart. */
  Optional<Scaling> forRanking(Descriptor descriptor) {
    return descriptor instanceof MeasuringDescriptor
        ? cuts.map(Scaling.class::cast)
        : centring.filter(any -> descriptor instanceof AnyNetwork).map(Scaling.class::cast);
  }

  /** That which heeds everything. */
  Optional<Scaling> forResemblance(Descriptor descriptor) {
    return cuts.filter(any -> descriptor instanceof MeasuringDescriptor).map(Cuts::standardiser);
  }

  /** How a probe's picture differs from those of the examples. */
  List<String> cautions(Description probe) {
    return key(descriptors, MeasuringDescriptor.class)
        .map(key -> cuts.orElseThrow().standardiser().cautions(probe.view(key)))
        .orElse(List.of());
  }

  private static Optional<String> key(List<Descriptor> descriptors, Class<?> kind) {
    return descriptors.stream().filter(kind::isInstance).map(Descriptor::key).findFirst();
  }
}

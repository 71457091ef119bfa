package org.likeness.method;

import java.util.List;
import java.util.Optional;
import org.likeness.descriptor.Descriptor;
import org.likeness.method.scale.StandardisingLearner;
import org.likeness.store.Extension;
import org.likeness.task.PublicApi;

/** A way to learn labels from described sequences, with its options set. */
@PublicApi
public interface Method extends Extension {
  /** The method on one descriptor. */
  Learner learner(Descriptor descriptor);

  /** The method on whichever of some descriptors do best on held-out sequences. */
  default Learner choosingAmong(List<Descriptor> candidates) {
    return candidates.size() == 1
        ? scaledLearner(candidates.get(0))
        : new DescriptorChoice(candidates, this::scaledLearner);
  }

  /** The method on one descriptor, whose measurements, if it has any, are first standardised. */
  default Learner scaledLearner(Descriptor descriptor) {
    return StandardisingLearner.around(learner(descriptor), descriptor);
  }

  /** What ranks the labels where a descriptor's own cosine accepts; empty if that cosine does. */
  default Optional<Learner> ranking(Descriptor descriptor) {
    return Optional.of(learner(descriptor));
  }

  /** The keys of the only descriptors that it can use, its default first; empty for any. */
  default List<String> descriptors() {
    return List.of();
  }

  /** Whether uneven light upsets it even in whole pictures. */
  default boolean needsEvenLighting() {
    return false;
  }
}

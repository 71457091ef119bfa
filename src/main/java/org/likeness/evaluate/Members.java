package org.likeness.evaluate;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.likeness.enrol.Roster;
import org.likeness.evaluate.split.Dataset;
import org.likeness.evaluate.split.RandomSplits;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/** The labels that are let in: those that the user named, or a number of them drawn at random. */
final class Members {
  private final BitSet eligible;
  private final int count;

  /** Takes the share of the labels to draw where neither names nor a number are given. */
  Members(Dataset data, List<String> named, @Nullable Integer number, double usualShare) {
    List<String> labels = data.labels();
    if (!named.isEmpty() && number != null) {
      throw new UsageException("members names the labels, and enrolled draws them. Give only one.");
    }
    eligible = named.isEmpty() ? data.divisibleLabels() : new BitSet();
    Roster.requireLabels("members", named, labels)
        .forEach(name -> eligible.set(labels.indexOf(name)));
    int usual = named.isEmpty() ? (int) Math.round(usualShare * labels.size()) : named.size();
    count = Math.min(eligible.cardinality(), Objects.requireNonNullElse(number, usual));
    if (count == labels.size()) {
      throw new UsageException(
          Text.format(
              "All %d labels would be let in, which leaves nobody to turn away. Give fewer members"
                  + " or enrolled, or use protocol=identification.",
              labels.size()));
    }
  }

  int count() {
    return count;
  }

  BitSet draw(RandomSplits random) {
    return random.labels(eligible.stream(), count);
  }
}

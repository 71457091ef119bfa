package org.likeness.evaluate;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.likeness.image.Size;
import org.likeness.lighting.Lighting;
import org.likeness.recognizer.Settings;

/** The experiments. */
public enum Protocol {
  /** Some labels are enrolled, and the others come as strangers that training never saw. */
  OPEN_SET,
  /** Every probe belongs to one of the labels. */
  IDENTIFICATION,
  /** The mean polynomial kernel paper's experiment: members against the rest, by session. */
  MEMBERSHIP,
  /** The study of correlation filters, from few training pictures to many. */
  FILTERS,
  /** Given pairs, each of which shows the same or does not. */
  PAIRS;

  private static final String PAPER_DESCRIPTOR = "pixels";
  private static final Size PAPER_CHIP = new Size(25, 25);
  private static final int PAPER_FRAMES = 25;

  boolean isFromPaper() {
    return this == MEMBERSHIP || this == FILTERS;
  }

  /** The methods that its source compares; none where Train Recognizer's choice is tested. */
  List<String> methods() {
    return switch (this) {
      case MEMBERSHIP ->
          List.of("mean-polynomial", "projection", "binet-cauchy", MemberSubspaces.METHOD);
      case FILTERS -> List.of("ecp", "mace", "umace", "dccf", "mdtc", "mmdtc");
      case OPEN_SET, IDENTIFICATION, PAIRS -> List.of();
    };
  }

  /** Fills in its source's pipeline where the user left a choice open. */
  Settings complete(Settings asked) {
    if (!isFromPaper()) {
      return asked;
    }
    String descriptor = requireNonNullElse(asked.descriptor(), PAPER_DESCRIPTOR);
    Settings.Builder paper = asked.toBuilder().descriptor(descriptor);
    if (descriptor.equals(PAPER_DESCRIPTOR) && this == MEMBERSHIP) {
      paper
          .lighting(requireNonNullElse(asked.lighting(), Lighting.NONE))
          .size(requireNonNullElse(asked.size(), PAPER_CHIP))
          .frames(requireNonNullElse(asked.frames(), PAPER_FRAMES));
    } else if (this == FILTERS && !asked.descriptor(descriptor).toleratesLighting()) {
      paper.lighting(requireNonNullElse(asked.lighting(), Lighting.RETINEX));
    }
    return paper.build();
  }
}

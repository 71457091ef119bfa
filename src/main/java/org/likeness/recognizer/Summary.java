package org.likeness.recognizer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.likeness.descriptor.Descriptor;
import org.likeness.enrol.Enrolled;
import org.likeness.store.Provenance;
import org.likeness.task.Text;
import org.likeness.threshold.Threshold;

/** A recognizer in words. */
public final class Summary {
  private Summary() {}

  /** What it knows, how it works and what to expect of it. */
  public static List<String> of(Recognizer recognizer) {
    List<Enrolled> sequences = recognizer.roster().sequences();
    List<String> members = recognizer.settings().members();
    List<String> lines = new ArrayList<>();
    lines.add(
        Text.format(
            "Learned %s from %s (%s).",
            Text.count(recognizer.labels().size(), "label"),
            Text.count(sequences.size(), "sequence"),
            Text.count(
                sequences.stream().mapToLong(sequence -> sequence.description().length()).sum(),
                "frame")));
    if (!members.isEmpty()) {
      lines.add("Members: " + String.join(", ", members));
    }
    if (recognizer.labels().size() > 1 && !recognizer.pipeline().content().labelsAreIndividuals()) {
      lines.addAll(recognizer.training().findings().reasons());
      recognizer
          .training()
          .assessment()
          .ifPresent(tested -> lines.addAll(Outlook.of(recognizer, tested)));
    }
    lines.add("Pipeline: " + recognizer.pipeline().keys());
    recognizer.pipeline().descriptors().stream()
        .filter(descriptor -> !descriptor.checksums().isEmpty())
        .forEach(descriptor -> lines.add(needs(descriptor)));
    lines.add("Method: " + recognizer.training().choices());
    lines.addAll(recognizer.threshold().explain());
    if (isGuessing(recognizer)) {
      lines.add(
          "That is no better than guessing: these examples do not tell the labels apart. Check the labels, or add more examples.");
    }
    recognizer.pipeline().content().caution(recognizer.recipe()).ifPresent(lines::add);
    return lines;
  }

  private static String needs(Descriptor descriptor) {
    return Text.format(
        "The model needs: %s (SHA-256 %s).",
        String.join(" ", descriptor.options().entrySet().stream().map(Object::toString).toList()),
        String.join(", ", descriptor.checksums().values()));
  }

  /** The same, with how each candidate for the method did. */
  public static List<String> inDetail(Recognizer recognizer) {
    List<String> lines = new ArrayList<>(of(recognizer));
    List<String> compared = recognizer.training().findings().comparison();
    if (!compared.isEmpty()) {
      lines.add("Compared on training sequences that were held out in turn:");
      compared.forEach(line -> lines.add("  " + line));
    }
    return lines;
  }

  /** Whether naming the commonest label would have done as well, within one standard error. */
  private static boolean isGuessing(Recognizer recognizer) {
    List<Enrolled> sequences = recognizer.roster().sequences();
    Threshold tested = recognizer.threshold();
    if (recognizer.labels().size() < 2 || tested.named() == tested.heldOut()) {
      return false;
    }
    long commonest =
        Collections.max(
            sequences.stream()
                .collect(Collectors.groupingBy(Enrolled::label, Collectors.counting()))
                .values());
    double chance = (double) commonest / sequences.size();
    double expected = chance * tested.heldOut();
    return tested.named() <= expected + Math.sqrt(expected * (1 - chance));
  }

  /** Its format, and when and with what it was made. */
  public static String origin(Recognizer recognizer) {
    Provenance made = recognizer.training().provenance();
    return Text.format(
        "Format %d, trained %s by Likeness %s on Java %s, %s.",
        recognizer.training().format(),
        made.created(),
        made.likeness(),
        made.java(),
        made.platform());
  }
}

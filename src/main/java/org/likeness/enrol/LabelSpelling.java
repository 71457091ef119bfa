package org.likeness.enrol;

import java.text.Normalizer;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.likeness.image.Example;
import org.likeness.task.Task;
import org.likeness.task.Text;

/** Makes one label of spellings that differ only in Unicode form or in letter case. */
public final class LabelSpelling {
  /** Names in which letter case is the meaning: one or two characters, and genotypes as AaBb. */
  private static final Pattern CASED = Pattern.compile("(?iu).{1,2}|((\\p{L})\\2\\W?)+");

  private LabelSpelling() {}

  /** The label that a name stands for; the name itself where it is none of them. */
  public static String among(Collection<String> labels, String name) {
    return labels.contains(name)
        ? name
        : labels.stream()
            .filter(label -> folded(label).equals(folded(name)))
            .findFirst()
            .orElse(name);
  }

  /**
   * The examples with one spelling for each label: that of the {@code known} ones, or else the
   * first. The user is told of labels that were joined, and of those that look alike and were not.
   */
  public static List<Example> unify(List<Example> examples, Collection<String> known, Task task) {
    Map<String, String> byFolded = new HashMap<>();
    Map<String, String> byLowerCase = new HashMap<>();
    Map<String, String> spelling = new HashMap<>();
    for (String label :
        Stream.concat(known.stream(), examples.stream().map(Example::label)).distinct().toList()) {
      boolean isKnown = known.contains(label);
      String first =
          byFolded.computeIfAbsent(folded(label), any -> isKnown ? label : composed(label));
      String twin =
          byLowerCase.computeIfAbsent(composed(label).toLowerCase(Locale.ROOT), any -> label);
      spelling.put(label, isKnown ? label : first);
      if (!isKnown && !composed(twin).equals(composed(label))) {
        task.note(
            Text.format(
                composed(first).equals(composed(label))
                    ? "Took \"%s\" and \"%s\" for two labels. If they are one, spell them alike."
                    : "Took \"%s\" and \"%s\" for one label. If they are two, rename one.",
                twin,
                label));
      }
    }
    return examples.stream()
        .map(
            one ->
                new Example(
                    spelling.getOrDefault(one.label(), one.label()), one.session(), one.source()))
        .toList();
  }

  private static String composed(String label) {
    return Normalizer.normalize(label, Normalizer.Form.NFC);
  }

  private static String folded(String label) {
    String composed = composed(label);
    return CASED.matcher(composed).matches() ? composed : composed.toLowerCase(Locale.ROOT);
  }
}

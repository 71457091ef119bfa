package org.likeness.recognizer;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.enrol.DescribedExample;
import org.likeness.enrol.Enrolled;
import org.likeness.enrol.Enrolment;
import org.likeness.enrol.LabelSpelling;
import org.likeness.enrol.Replacement;
import org.likeness.enrol.Roster;
import org.likeness.image.Example;
import org.likeness.task.PublicApi;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/**
 * A recognizer after a change of its labels, which needs none of the original pictures.
 *
 * @param enrolment what became of the added examples
 * @param changes what moved to another label and which labels are gone, a line each
 */
@PublicApi
public record Update(Recognizer recognizer, Enrolment enrolment, List<String> changes) {
  private static final int LISTED = 20;

  /**
   * Removes labels, then adds examples, and trains again with the same settings and pipeline. An
   * added sequence that the model already has is kept once, under its new label.
   *
   * @param members the members from now on; null keeps those that are not removed
   */
  public static Update of(
      Recognizer old,
      List<Example> added,
      List<String> removed,
      @Nullable List<String> members,
      Task task) {
    return of(old, new Addition(added, null, false), removed, members, task);
  }

  /** The same, for examples that are cut in another way, or that are a correction. */
  public static Update of(
      Recognizer old,
      Addition added,
      List<String> remove,
      @Nullable List<String> members,
      Task task) {
    Pipeline pipeline = old.pipeline().with(added.crop());
    List<String> removed = Roster.requireLabels("remove", remove, old.labels());
    List<Enrolled> kept = new ArrayList<>(old.roster().sequences());
    kept.removeIf(sequence -> removed.contains(sequence.label()));
    List<DescribedExample> described =
        new Describer(pipeline)
            .describeAll(LabelSpelling.unify(added.examples(), old.labels(), task), task);
    Enrolment enrolment =
        Enrolment.joining(kept, pipeline.enrolment(), described, added.correction(), task);
    Set<String> keptLabels = kept.stream().map(Enrolled::label).collect(Collectors.toSet());
    List<Enrolled> fresh = enrolment.enrolled(keptLabels);
    Replacement replacement =
        new Replacement(kept, enrolment, pipeline.enrolment(), added.correction());
    List<String> changes = new ArrayList<>(moves(kept, replacement));
    Stream<Enrolled> staying = kept.stream().flatMap(each -> replacement.remainder(each).stream());
    Roster roster = new Roster(Stream.concat(staying, fresh.stream()).toList());
    changes.addAll(removals(old, roster, removed));
    if (fresh.isEmpty() && !described.isEmpty()) {
      changes.add(
          removed.isEmpty() && members == null
              ? "Nothing was added, so the model is as it was."
              : "Nothing was added.");
    }
    Recipe recipe =
        old.recipe()
            .withMembers(
                members == null
                    ? remainingMembers(old, roster)
                    : enrolment.remaining(members, roster));
    return new Update(Recognizer.fit(recipe, roster, task), enrolment, changes);
  }

  private static List<String> moves(List<Enrolled> kept, Replacement replacement) {
    List<String> moves = kept.stream().flatMap(old -> replacement.change(old).stream()).toList();
    List<String> lines = new ArrayList<>(moves.subList(0, Math.min(LISTED, moves.size())));
    if (moves.size() > LISTED) {
      lines.add((moves.size() - LISTED) + " more were added under another label.");
    }
    return lines;
  }

  private static List<String> removals(Recognizer old, Roster roster, List<String> asked) {
    Set<String> remaining = Set.copyOf(roster.labels());
    return old.labels().stream()
        .filter(label -> !remaining.contains(label))
        .map(
            label ->
                Text.format(
                    "Removed %s %s%s.",
                    old.settings().members().contains(label) ? "the member" : "the label",
                    label,
                    asked.contains(label) ? "" : ", which has no examples left"))
        .toList();
  }

  private static List<String> remainingMembers(Recognizer old, Roster roster) {
    List<String> members =
        old.settings().members().stream().filter(roster.labels()::contains).toList();
    if (members.isEmpty() && !old.settings().members().isEmpty()) {
      // An empty list means that everyone is a member.
      throw new UsageException(
          "That would remove the last member. Name the new ones with members.");
    }
    return members;
  }
}

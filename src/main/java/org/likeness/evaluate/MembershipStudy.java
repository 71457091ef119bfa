package org.likeness.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.likeness.descriptor.Description;
import org.likeness.evaluate.result.Probe;
import org.likeness.evaluate.result.Question;
import org.likeness.evaluate.result.Trial;
import org.likeness.evaluate.split.Assignment;
import org.likeness.evaluate.split.Dataset;
import org.likeness.evaluate.split.RandomSplits;
import org.likeness.evaluate.split.SessionSplits;
import org.likeness.evaluate.split.Split;
import org.likeness.method.KernelMethod;
import org.likeness.sequence.FrameSet;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.Text;

/**
 * Tells members from the rest, leaving out one session at a time. As in the paper, the non-members
 * are first those of training; then it is all done again with some who are kept out of training.
 */
final class MembershipStudy implements Study {
  /** A score is the members' lead over the non-members. */
  static final double THRESHOLD = 0;

  private static final String SEEN = "non-members seen";
  private static final String UNSEEN = "non-members unseen";

  /** The paper has 10 members among 25 people, and 6 sessions. */
  private static final double USUAL_SHARE = 0.4;

  private static final int MOST_FOLDS = 6;

  private final Dataset data;
  private final BitSet members;
  private final Divisions divisions;

  MembershipStudy(Dataset data, Sampling sampling, List<String> named) {
    this.data = data;
    RandomSplits random = new RandomSplits(data, sampling.seed());
    List<String> chosen =
        named.isEmpty() && sampling.enrolled() == null ? impliedBy(sampling, data) : named;
    members = new Members(data, chosen, sampling.enrolled(), USUAL_SHARE).draw(random);
    divisions =
        Divisions.givenOr(data, sampling, () -> withStrangers(seen(sampling, random), random));
  }

  /** Saved splits tell their members: with unseen non-members, only they are on both sides. */
  private static List<String> impliedBy(Sampling sampling, Dataset data) {
    BitSet implied = new BitSet();
    for (Split split : Assignment.resolve(sampling.splits(), data)) {
      if (split.condition().endsWith(UNSEEN)) {
        BitSet both = data.labelsOf(split.train());
        both.and(data.labelsOf(split.test()));
        implied.or(both);
      }
    }
    return implied.stream().mapToObj(data.labels()::get).toList();
  }

  private void requireBothKinds(List<Split> splits) {
    for (Split split : splits) {
      if (Arrays.stream(split.train()).mapToObj(this::isMember).distinct().count() < 2) {
        throw new LikenessException(
            Text.format(
                "The split \"%s\" must train on both members and non-members, in sequences that can be used. Change it, or members.",
                split.name()));
      }
    }
  }

  @Override
  public Design design() {
    boolean hasUnseen =
        divisions.splits().stream().anyMatch(split -> split.condition().equals(UNSEEN));
    return new Design(
        Question.MEMBER,
        divisions.splits(),
        List.of(
            "The members are "
                + String.join(", ", members.stream().mapToObj(data.labels()::get).toList())
                + ".",
            divisions.sentence(),
            "Within each training set, SVMs choose their degree or dimension and their cost by"
                + " three-fold accuracy, and GD-MSM its dimension by training accuracy."),
        !testsOnlySeen(divisions.splits().get(0))
            ? List.of()
            : List.of(
                "As in the paper, the non-members of the main test were seen in training, in other"
                    + " sessions. That flatters every method. "
                    + (hasUnseen
                        ? "For people never seen, read \"" + UNSEEN + "\"."
                        : "protocol=open-set tests people never seen.")));
  }

  @Override
  public void run(Described described, List<Contender> contenders, TrialLog ledger, Task task) {
    List<Split> splits = divisions.splits().stream().map(described::trainable).toList();
    requireBothKinds(splits);
    for (Contender contender : contenders) {
      KernelMethod method =
          contender.settings().chosenMethod() instanceof KernelMethod known ? known : null;
      List<FrameSet> sequences =
          described.descriptions().stream().map(Description::firstView).toList();
      if (method != null && method.svmKernel().isPresent()) {
        new MemberSvms(this, data, sequences, contender, method.tuning())
            .run(method.svmKernel().get(), splits, ledger, task);
      } else if (method != null && method.key().equals(MemberSubspaces.METHOD)) {
        new MemberSubspaces(this, data, sequences, contender, method.tuning(), task)
            .run(splits, ledger);
      } else {
        TrialLoop.run(
            List.of(contender),
            splits,
            ledger,
            task,
            (same, split, muted) ->
                byBestLabels(RecognizerTrial.run(data, split, described, same, muted)));
      }
    }
  }

  private boolean testsOnlySeen(Split split) {
    BitSet trained = data.labelsOf(split.train());
    return data.labelsOf(split.test()).stream().allMatch(trained::get);
  }

  boolean isMember(int sequence) {
    return members.get(data.label(sequence));
  }

  /** A split's test sequences, each with the members' lead. */
  List<Probe> probes(Split split, IntToDoubleFunction lead) {
    return Arrays.stream(split.test()).mapToObj(i -> probe(i, lead.applyAsDouble(i))).toList();
  }

  private Probe probe(int sequence, double lead) {
    return Probe.ofYesOrNo(sequence, Probe.ALONE, isMember(sequence), lead);
  }

  /** For a method that scores labels: the best member's score, less the best other's. */
  private Trial byBestLabels(Trial byLabel) {
    return byLabel.with(
        byLabel.probes().stream()
            .map(p -> probe(p.sequence(), best(p, true) - best(p, false)))
            .toList(),
        THRESHOLD);
  }

  private double best(Probe probe, boolean ofMembers) {
    return IntStream.range(0, probe.scores().length)
        .filter(label -> members.get(label) == ofMembers)
        .mapToDouble(label -> probe.scores()[label])
        .max()
        .orElseThrow();
  }

  private Divisions seen(Sampling sampling, RandomSplits random) {
    if (sampling.repeats() != null || !sampling.training().isEmpty()) {
      return Divisions.drawn(sampling, random);
    }
    List<Split> splits =
        SessionSplits.of(data, Objects.requireNonNullElse(sampling.folds(), MOST_FOLDS));
    return new Divisions(
        splits,
        Text.format("Each of %d folds leaves out whole sessions of every label.", splits.size()));
  }

  private Divisions withStrangers(Divisions seen, RandomSplits random) {
    int[] others = IntStream.range(0, data.labels().size()).filter(l -> !members.get(l)).toArray();
    List<Split> splits = new ArrayList<>();
    seen.splits()
        .forEach(split -> splits.add(split.under((split.condition() + " " + SEEN).strip())));
    if (others.length < 2) {
      return new Divisions(splits, seen.sentence());
    }
    for (Split split : seen.splits()) {
      BitSet strangers = random.labels(Arrays.stream(others), others.length / 2);
      IntPredicate isStranger = sequence -> strangers.get(data.label(sequence));
      splits.add(
          split
              .keeping(isStranger.negate(), isStranger.or(this::isMember))
              .under((split.condition() + " " + UNSEEN).strip()));
    }
    return new Divisions(
        splits,
        Text.format(
            "%s Each is then repeated with %d of the %d non-members kept out of training, and"
                + " tested as the only non-members.",
            seen.sentence(), others.length / 2, others.length));
  }
}

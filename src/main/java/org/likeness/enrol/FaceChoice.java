package org.likeness.enrol;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.likeness.descriptor.DescriptorKind;
import org.likeness.enrol.Enrolment.Entry;
import org.likeness.enrol.Enrolment.Outcome;
import org.likeness.image.Cropper;
import org.likeness.recognizer.Pipeline;
import org.likeness.sequence.FrameSet;
import org.likeness.sequence.MeanDirection;

/** Tells a person from bystanders and false detections, by who recurs in that person's pictures. */
final class FaceChoice {
  /** The network's cosine below which two faces are surely of different people. */
  private static final double DIFFERENT = 0.90;

  /** The network's cosine above which they are surely of the same person. */
  private static final double SAME = 0.96;

  /** What twice the area is worth, in units of one picture that agrees. */
  private static final double WORTH_OF_SIZE = 0.15;

  /** Faces whose merits are closer than this cannot be told apart. */
  private static final double TIE = 0.05;

  private static final int MOST_WITNESSES = 64;

  private final List<List<Face>> pictures;
  private final List<List<Face>> witnesses;
  private final List<FrameSet> knownFrames;
  private final List<MeanDirection> known;
  private final boolean learned;

  /** Takes one label's examples, each with at least one face, and what is already enrolled. */
  FaceChoice(List<DescribedExample> examples, List<Enrolled> enrolled, Pipeline pipeline) {
    DescriptorKind view = pipeline.descriptors().get(0);
    learned = view == DescriptorKind.LEARNED;
    pictures =
        examples.stream()
            .map(
                example ->
                    example.subjects().stream()
                        .map(
                            subject ->
                                new Face(
                                    example,
                                    subject,
                                    MeanDirection.of(List.of(subject.description().view(view)))))
                        .toList())
            .toList();
    witnesses = sample(pictures);
    knownFrames =
        sample(enrolled).stream().map(sequence -> sequence.description().view(view)).toList();
    known = knownFrames.stream().map(frames -> MeanDirection.of(List.of(frames))).toList();
  }

  /** What becomes of each face; with {@code vouched}, no picture's chosen face is turned down. */
  List<Entry> entries(boolean vouched) {
    List<Face> anchors = witnesses.stream().map(this::likeliest).filter(Objects::nonNull).toList();
    Function<Face, Outcome> judge = learned ? judge(anchors, vouched) : face -> Outcome.ENROLLED;
    List<Entry> entries = new ArrayList<>();
    for (List<Face> picture : pictures) {
      Face chosen = likeliest(picture);
      for (Face face : picture) {
        Outcome outcome = Outcome.AMBIGUOUS;
        if (chosen != null) {
          outcome =
              face.equals(chosen) || isLaterSighting(face, chosen)
                  ? judge.apply(face)
                  : Outcome.BYSTANDER;
        }
        entries.add(new Entry(face.example(), face.subject(), outcome));
      }
    }
    return entries;
  }

  /** Those who are enrolled say who the person is; only for a new label do its pictures vote. */
  private Function<Face, Outcome> judge(List<Face> anchors, boolean vouched) {
    Consensus person =
        known.isEmpty()
            ? Consensus.of(anchors.stream().map(Face::learnedFrames).toList()).orElse(null)
            : Consensus.ofEnrolled(knownFrames);
    return face -> {
      if (person != null && person.includes(face.direction())) {
        return isUnconfirmed(face, anchors) ? Outcome.DOUBTFUL : Outcome.ENROLLED;
      }
      if (vouched) {
        return Outcome.DOUBTFUL;
      }
      if (person == null) {
        return Outcome.DISPUTED;
      }
      return known.isEmpty() ? Outcome.SOMEONE_ELSE : Outcome.UNLIKE_ENROLLED;
    };
  }

  /** Whether the label has other faces, and none is more like this one than a stranger may be. */
  private boolean isUnconfirmed(Face face, List<Face> anchors) {
    List<MeanDirection> others =
        known.isEmpty()
            ? anchors.stream().filter(other -> !other.equals(face)).map(Face::direction).toList()
            : known;
    return !others.isEmpty()
        && others.stream().noneMatch(other -> Consensus.agree(face.direction(), other));
  }

  /** The face with the most merit, or null where another person's has as much. */
  private @Nullable Face likeliest(List<Face> picture) {
    if (picture.size() == 1) {
      return picture.get(0);
    }
    double[] merits = picture.stream().mapToDouble(this::merit).toArray();
    int best =
        IntStream.range(0, merits.length)
            .boxed()
            .max(Comparator.comparingDouble(i -> merits[i]))
            .orElseThrow();
    boolean rivalled =
        IntStream.range(0, merits.length)
            .anyMatch(
                i ->
                    i != best
                        && merits[i] > merits[best] - TIE
                        && !isLaterSighting(picture.get(i), picture.get(best)));
    return rivalled ? null : picture.get(best);
  }

  private double merit(Face face) {
    double merit = WORTH_OF_SIZE * Math.log(face.subject().prominence()) / Math.log(2);
    for (List<Face> witness : witnesses) {
      if (!witness.contains(face)) {
        merit += agreement(witness.stream().mapToDouble(face::cosine).max().orElseThrow());
      }
    }
    return merit + known.stream().mapToDouble(face.direction()::cosine).map(this::agreement).sum();
  }

  private double agreement(double cosine) {
    return learned ? Math.max(0, Math.min(1, (cosine - DIFFERENT) / (SAME - DIFFERENT))) : cosine;
  }

  private static <T> List<T> sample(List<T> all) {
    return all.size() <= MOST_WITNESSES
        ? all
        : Arrays.stream(Cropper.evenlySpaced(all.size(), MOST_WITNESSES))
            .mapToObj(all::get)
            .toList();
  }

  private boolean isLaterSighting(Face face, Face chosen) {
    return learned && !face.subject().appearsWith(chosen.subject()) && face.cosine(chosen) >= SAME;
  }

  private record Face(DescribedExample example, Subject subject, MeanDirection direction) {
    FrameSet learnedFrames() {
      return subject.description().view(DescriptorKind.LEARNED);
    }

    double cosine(Face other) {
      return direction.cosine(other.direction);
    }
  }
}

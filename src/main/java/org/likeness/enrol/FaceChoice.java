package org.likeness.enrol;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.likeness.enrol.Enrolment.Entry;
import org.likeness.enrol.Enrolment.Outcome;
import org.likeness.face.identify.FaceCalibration;
import org.likeness.image.Cropper;
import org.likeness.sequence.FrameSet;
import org.likeness.sequence.MeanDirection;

/** Tells a person from bystanders and false detections, by who recurs in that person's pictures. */
final class FaceChoice {

  /** What twice the area is worth, in units of one picture that agrees. */
  private static final double WORTH_OF_SIZE = 0.15;

  /** Faces whose merits are closer than this cannot be told apart. */
  private static final double TIE = 0.05;

  private static final int MOST_WITNESSES = 64;

  private final List<List<Face>> pictures;
  private final List<List<Face>> witnesses;
  private final List<FrameSet> knownFrames;
  private final List<MeanDirection> known;
  private final FaceCalibration.@Nullable Enrolling cosines;

  /** Takes one label's examples, each with at least one face, and what is already enrolled. */
  FaceChoice(
      List<DescribedExample> examples,
      List<Enrolled> enrolled,
      FaceCalibration.@Nullable Enrolling cosines) {
    this.cosines = cosines;
    pictures =
        examples.stream()
            .map(
                example ->
                    example.subjects().stream()
                        .map(
                            subject ->
                                new Face(example, subject, subject.description().direction()))
                        .toList())
            .toList();
    witnesses = sample(pictures);
    knownFrames =
        sample(enrolled).stream().map(sequence -> sequence.description().firstView()).toList();
    known = knownFrames.stream().map(frames -> MeanDirection.of(List.of(frames))).toList();
  }

  /** What becomes of each face; with {@code vouched}, only a flaw turns a chosen face down. */
  List<Entry> entries(boolean vouched) {
    List<Face> anchors =
        witnesses.stream()
            .map(this::likeliest)
            .filter(Objects::nonNull)
            .filter(face -> face.subject().flaw() == null)
            .toList();
    Function<Face, Outcome> judge =
        cosines != null ? judge(anchors, vouched, cosines) : face -> Outcome.ENROLLED;
    List<Entry> entries = new ArrayList<>();
    for (List<Face> picture : pictures) {
      Face chosen = likeliest(picture);
      for (Face face : picture) {
        Outcome outcome = Outcome.AMBIGUOUS;
        if (chosen != null) {
          outcome = Outcome.BYSTANDER;
          if (face.equals(chosen) || isLaterSighting(face, chosen)) {
            outcome = face.subject().flaw() == null ? judge.apply(face) : Outcome.FLAWED;
          }
        }
        entries.add(new Entry(face.example(), face.subject(), outcome));
      }
    }
    return entries;
  }

  /** Those who are enrolled say who the person is; only for a new label do its pictures vote. */
  private Function<Face, Outcome> judge(
      List<Face> anchors, boolean vouched, FaceCalibration.Enrolling cosines) {
    Consensus person =
        known.isEmpty()
            ? Consensus.of(anchors.stream().map(Face::frames).toList(), cosines).orElse(null)
            : Consensus.ofEnrolled(knownFrames, cosines);
    return face -> {
      if (person != null && person.includes(face.direction())) {
        return isUnconfirmed(face, anchors, cosines.beyondStrangers())
            ? Outcome.DOUBTFUL
            : Outcome.ENROLLED;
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
  private boolean isUnconfirmed(Face face, List<Face> anchors, double stranger) {
    List<MeanDirection> others =
        known.isEmpty()
            ? anchors.stream().filter(other -> !other.equals(face)).map(Face::direction).toList()
            : known;
    return !others.isEmpty()
        && others.stream().noneMatch(other -> face.direction().cosine(other) >= stranger);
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
    return cosines == null
        ? cosine
        : Math.max(
            0,
            Math.min(1, (cosine - cosines.different()) / (cosines.same() - cosines.different())));
  }

  private static <T> List<T> sample(List<T> all) {
    return all.size() <= MOST_WITNESSES
        ? all
        : Arrays.stream(Cropper.evenlySpaced(all.size(), MOST_WITNESSES))
            .mapToObj(all::get)
            .toList();
  }

  private boolean isLaterSighting(Face face, Face chosen) {
    return cosines != null
        && !face.subject().appearsWith(chosen.subject())
        && face.cosine(chosen) >= cosines.same();
  }

  private record Face(DescribedExample example, Subject subject, MeanDirection direction) {
    FrameSet frames() {
      return subject.description().firstView();
    }

    double cosine(Face other) {
      return direction.cosine(other.direction);
    }
  }
}

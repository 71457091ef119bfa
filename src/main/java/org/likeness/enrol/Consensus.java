package org.likeness.enrol;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.likeness.face.identify.FaceCalibration;
import org.likeness.sequence.FrameSet;
import org.likeness.sequence.MeanDirection;

/** Who the person in some faces is, by the face network's cosines between them. */
final class Consensus {

  /** From so many close faces, a person can be told from a look-alike. */
  private static final int WELL_KNOWN = 3;

  private final List<MeanDirection> members;
  private final double leastCosine;

  private Consensus(List<MeanDirection> members, double leastCosine) {
    this.members = members;
    this.leastCosine = leastCosine;
  }

  /** The person whom more than half of the faces show, if there is one. */
  static Optional<Consensus> of(List<FrameSet> faces, FaceCalibration.Enrolling cosines) {
    List<MeanDirection> directions = directions(faces);
    List<Integer> close = majority(directions, cosines.close());
    if (close.size() >= WELL_KNOWN) {
      MeanDirection pooled = MeanDirection.of(close.stream().map(faces::get).toList());
      return Optional.of(new Consensus(List.of(pooled), cosines.beyondStrangers()));
    }
    double link = faces.size() == 2 ? cosines.leastPair() : cosines.linked();
    List<MeanDirection> linked = majority(directions, link).stream().map(directions::get).toList();
    return linked.isEmpty() ? Optional.empty() : Optional.of(new Consensus(linked, link));
  }

  /** The person of faces that were enrolled, all of which count, however they differ. */
  static Consensus ofEnrolled(List<FrameSet> faces, FaceCalibration.Enrolling cosines) {
    List<MeanDirection> directions = directions(faces);
    return faces.size() >= WELL_KNOWN
            && majority(directions, cosines.close()).size() == faces.size()
        ? new Consensus(List.of(MeanDirection.of(faces)), cosines.beyondStrangers())
        : new Consensus(directions, cosines.linked());
  }

  boolean includes(MeanDirection face) {
    return members.stream().anyMatch(member -> member.cosine(face) >= leastCosine);
  }

  private static List<MeanDirection> directions(List<FrameSet> faces) {
    return faces.stream().map(face -> MeanDirection.of(List.of(face))).toList();
  }

  /** The indices of the faces that hang together and are more than half of all; else none. */
  private static List<Integer> majority(List<MeanDirection> faces, double link) {
    List<Integer> left = new ArrayList<>(IntStream.range(0, faces.size()).boxed().toList());
    while (!left.isEmpty()) {
      List<Integer> group = new ArrayList<>(List.of(left.remove(0)));
      for (int i = 0; i < group.size(); i++) {
        MeanDirection member = faces.get(group.get(i));
        List<Integer> joining =
            left.stream().filter(face -> faces.get(face).cosine(member) >= link).toList();
        left.removeAll(joining);
        group.addAll(joining);
      }
      if (2 * group.size() > faces.size()) {
        return group;
      }
    }
    return List.of();
  }
}

package org.likeness.enrol;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.likeness.descriptor.Description;
import org.likeness.face.identify.FaceCalibration;

/**
 * Learns only the face that recurs in a label's pictures.
 *
 * @param cosines null where the descriptor is no face network, and cannot tell who a face is
 * @param aligned whether that network gets faces framed as it expects
 */
public record OnePersonALabel(FaceCalibration.@Nullable Enrolling cosines, boolean aligned)
    implements EnrolmentRules {
  @Override
  public List<Enrolment.Entry> choose(
      List<DescribedExample> examples, List<Enrolled> known, boolean vouched) {
    return new FaceChoice(examples, known, cosines).entries(vouched);
  }

  @Override
  public Optional<Boolean> areOnePicture(Description one, Description other) {
    return cosines == null || !aligned
        ? Optional.empty()
        : Optional.of(one.direction().cosine(other.direction()) >= cosines.samePicture());
  }
}

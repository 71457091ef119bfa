package org.likeness.enrol;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.likeness.descriptor.Description;
import org.likeness.face.identify.FaceCalibration;
import org.likeness.face.identify.FaceNetwork;
import org.likeness.sequence.MeanDirection;

/**
 * Learns only the face that recurs in a label's pictures.
 *
 * @param network null where the descriptor is no packaged face network, and cannot tell who a face
 *     is
 * @param aligned whether that network gets faces framed as it expects
 */
public record OnePersonALabel(@Nullable FaceNetwork network, boolean aligned)
    implements EnrolmentRules {
  @Override
  public List<Enrolment.Entry> choose(
      List<DescribedExample> examples, List<Enrolled> known, boolean vouched) {
    MeanDirection first = examples.get(0).subjects().get(0).description().direction();
    FaceCalibration.Enrolling cosines =
        network == null ? null : network.calibration(first).enrolling();
    return new FaceChoice(examples, known, cosines).entries(vouched);
  }

  @Override
  public Optional<Boolean> areOnePicture(Description one, Description other) {
    return network == null || !aligned
        ? Optional.empty()
        : Optional.of(
            one.direction().cosine(other.direction())
                >= network.calibration(one.direction()).enrolling().samePicture());
  }
}

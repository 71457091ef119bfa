package org.likeness.face.identify;

import org.likeness.face.detect.Alignment;
import org.likeness.face.detect.Face;
import org.likeness.face.detect.Framing;
import org.likeness.face.detect.Pyramid;
import org.likeness.image.Frame;

/**
 * Who a face is, as far as tracking needs to know.
 *
 * @param sum the sum of descriptors of length 1
 * @param filmed whether it was followed from frame to frame, and not only seen in stills
 */
public record Identity(float[] sum, boolean filmed) {
  private static final Framing FRAMING = new Framing(FaceNetwork.CHIP, Alignment.EYES);

  public static Identity of(Pyramid scene, Face face) {
    Frame chip = FRAMING.cut(scene.frame(), face);
    return new Identity(Vectors.unit(FaceNetwork.describe(chip)), false);
  }

  public Identity plus(Identity other) {
    float[] total = sum.clone();
    for (int i = 0; i < total.length; i++) {
      total[i] += other.sum[i];
    }
    return new Identity(total, filmed || other.filmed);
  }

  public double cosine(Identity other) {
    return Vectors.dot(Vectors.unit(sum), Vectors.unit(other.sum));
  }
}

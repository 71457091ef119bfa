package org.likeness.network;

import java.util.Arrays;
import java.util.List;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.Resampler;
import org.likeness.image.Size;
import org.likeness.task.Text;

/** A network that is used for its features: a picture gives one vector for each of its outputs. */
public final class Embedding {
  /** Suits nearly every network that leaves its size open. */
  private static final Size USUAL_SIZE = new Size(224, 224);

  private static final Size BACKBONE_SIZE = new Size(128, 128);
  private static final Network BACKBONE = Network.packaged("objectron_backbone");
  private static final Preprocessing BYTES = Preprocessing.rgb(0, 1f / 255);
  private static final int MOST_FEATURES = 1 << 16;

  private final Network network;
  private final InputLayout layout;
  private final Preprocessing preprocessing;
  private final Size size;

  private Embedding(Network network, Preprocessing preprocessing, Size unlessFixed) {
    this.network = network;
    this.layout = InputLayout.of(network);
    this.size = layout.size().orElse(unlessFixed);
    Preprocessing bytes = preprocessing.blueFirst() ? BYTES.asBgr() : BYTES;
    this.preprocessing = network.takesBytes() ? bytes : preprocessing;
  }

  /** Two depths of the MobileNetV2 in MediaPipe's Objectron. No feature is negative. */
  public static Embedding backbone() {
    return new Embedding(BACKBONE, Preprocessing.rgb(0.5f, 0.5f), BACKBONE_SIZE);
  }

  /** A user's network, which is tried at once, and refused if it describes no picture. */
  public static Embedding of(NetworkFile file, Preprocessing preprocessing) {
    Embedding embedding = new Embedding(file.network(), preprocessing, USUAL_SIZE);
    embedding.check();
    return embedding;
  }

  /** The same at another size, unless the network fixes its own. */
  public Embedding at(Size wanted) {
    return new Embedding(network, preprocessing, wanted);
  }

  /** The size to which pictures are scaled. */
  public Size size() {
    return size;
  }

  /** For each output its features, averaged over the picture, which is grey or colour. */
  public float[][] pooled(Frame picture, ToneCurve levels) {
    Frame seen =
        layout.channels() == 1
            ? new FloatFrame(picture.width(), picture.height(), picture.grey())
            : picture;
    Frame scaled = seen.size().equals(size) ? seen : Resampler.resize(seen, size);
    List<Tensor> outputs = network.run(layout.arrange(preprocessing.apply(scaled, levels)));
    float[][] pooled = outputs.stream().map(layout::pool).toArray(float[][]::new);
    for (float[] features : pooled) {
      for (float feature : features) {
        if (!Float.isFinite(feature)) {
          throw network.refusal("gives numbers that are not finite");
        }
      }
    }
    return pooled;
  }

  private void check() {
    float[][] first = pooled(stripes(3), ToneCurve.BYTES);
    float[][] second = pooled(stripes(11), ToneCurve.BYTES);
    int[] lengths = Arrays.stream(first).mapToInt(features -> features.length).toArray();
    int total = Arrays.stream(lengths).sum();
    if (total < 2 || total > MOST_FEATURES) {
      throw network.refusal(
          Text.format("gives %s, not 2 to %,d", Text.count(total, "feature"), MOST_FEATURES));
    }
    if (!Arrays.equals(lengths, Arrays.stream(second).mapToInt(each -> each.length).toArray())) {
      throw network.refusal("gives a varying number of features, as a detector does");
    }
    if (Arrays.deepEquals(first, second)) {
      throw network.refusal("gives the same numbers for different pictures");
    }
  }

  private Frame stripes(int period) {
    float[] levels = new float[size.pixels()];
    for (int i = 0; i < levels.length; i++) {
      levels[i] = 20 * (i % period + period / 4f);
    }
    return new FloatFrame(size.width(), size.height(), levels);
  }
}

package org.likeness.plugin.descriptor;

import java.io.File;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.likeness.algebra.Vectors;
import org.likeness.descriptor.AnyNetwork;
import org.likeness.descriptor.CutoutDescriptor;
import org.likeness.descriptor.NetworkFeatures;
import org.likeness.image.Cutout;
import org.likeness.image.Frame;
import org.likeness.image.Size;
import org.likeness.network.Embedding;
import org.likeness.network.NetworkFile;
import org.likeness.network.Preprocessing;
import org.likeness.network.ToneCurve;
import org.likeness.option.Style;
import org.likeness.plugin.DescriptorPlugin;
import org.likeness.task.Text;
import org.likeness.task.UsageException;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** The features of a user's network, or else of the packaged one for objects. */
@Plugin(
    type = DescriptorPlugin.class,
    name = AnyNetwork.KEY,
    label = "appearance",
    description = "What a network sees: your own, given with network, or else a built-in one.")
public final class NetworkDescriptor extends DescriptorPlugin
    implements AnyNetwork, CutoutDescriptor {
  private static final int PACKAGED_FEATURES = 192 + 576;
  private static final double PACKAGED_DISTANCE = 0.007;

  @Parameter(
      label = "Own network",
      description = "An ONNX file of a network that describes pictures. Blank: a built-in one.",
      style = Style.READ_FILE,
      required = false)
  private @Nullable File network;

  @Parameter(
      label = "Network scaling",
      description =
          "The numbers that your network takes: imagenet; those for black and white, such as -1..1 or 0..255; or means and deviations, such as 0.5,0.5,0.5/0.2,0.2,0.2.")
  private String scaling = "imagenet";

  @Parameter(label = "Network takes BGR", description = "Your network takes blue, green and red.")
  private boolean bgr;

  private boolean faces;
  private @Nullable NetworkFile file;
  private @Nullable Embedding embedding;

  @Override
  public AnyNetwork forFaces() {
    if (faces) {
      return this;
    }
    NetworkDescriptor copy = new NetworkDescriptor();
    copy.network = network;
    copy.scaling = scaling;
    copy.bgr = bgr;
    copy.file = file().orElse(null);
    copy.faces = true;
    return copy;
  }

  @Override
  public void check() {
    preprocessing();
    if (network != null) {
      embedding();
    }
  }

  @Override
  public float[] describe(Cutout object) {
    if (!faces) {
      return new NetworkFeatures(embedding()).of(object);
    }
    Frame chip = object.picture();
    return joined(
        embedding().at(chip.size()).pooled(chip, ToneCurve.of(chip).nominal().lifted(chip)));
  }

  /** The packaged network is not loaded to check a model that may never run it. */
  @Override
  public boolean allows(int dimension, Size size) {
    return dimension == (network == null ? PACKAGED_FEATURES : dimension(size));
  }

  @Override
  public double usualDistance() {
    return network == null ? PACKAGED_DISTANCE : AnyNetwork.super.usualDistance();
  }

  @Override
  public List<String> references() {
    return network == null
        ? List.of(
            "Sandler et al. 2018. MobileNetV2: inverted residuals and linear bottlenecks. CVPR.",
            "Ahmadyan et al. 2021. Objectron: a large scale dataset of object-centric videos in the wild with pose annotations. CVPR.")
        : List.of();
  }

  @Override
  public Optional<Size> chipSize() {
    return faces ? Optional.of(embedding().size()) : Optional.empty();
  }

  @Override
  public Map<String, String> checksums() {
    return file().map(own -> Map.of(KEY, own.sha256())).orElse(Map.of());
  }

  /** Each output is scaled to 1, so that all count alike. */
  private static float[] joined(float[][] outputs) {
    FloatBuffer all = FloatBuffer.allocate(Arrays.stream(outputs).mapToInt(o -> o.length).sum());
    for (float[] features : outputs) {
      double length = Math.sqrt(Vectors.dot(features, features));
      for (float feature : features) {
        all.put(length > 0 ? (float) (feature / length) : 0);
      }
    }
    return all.array();
  }

  private synchronized Optional<NetworkFile> file() {
    if (file == null && network != null) {
      file = NetworkFile.of(network.toPath());
    }
    return Optional.ofNullable(file);
  }

  private synchronized Embedding embedding() {
    if (embedding == null) {
      Preprocessing input = preprocessing();
      embedding = file().map(own -> Embedding.of(own, input)).orElseGet(Embedding::backbone);
    }
    return embedding;
  }

  private Preprocessing preprocessing() {
    return Preprocessing.parse(scaling)
        .map(rgb -> bgr ? rgb.asBgr() : rgb)
        .orElseThrow(
            () ->
                new UsageException(
                    Text.format(
                        "scaling cannot be \"%s\". Use imagenet, a range such as -1..1, or means and deviations such as 0.5,0.5,0.5/0.2,0.2,0.2.",
                        scaling)));
  }
}

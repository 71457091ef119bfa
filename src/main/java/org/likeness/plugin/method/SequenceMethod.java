package org.likeness.plugin.method;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.method.Dictionary;
import org.likeness.method.KernelMethod;
import org.likeness.method.KernelTuning;
import org.likeness.plugin.MethodPlugin;
import org.likeness.sequence.Distance;
import org.likeness.task.PublicApi;
import org.scijava.plugin.Parameter;

/** A method on sequence kernels or subspaces, with the options that these share. */
@PublicApi
public abstract class SequenceMethod extends MethodPlugin implements KernelMethod {
  @Parameter(
      label = "Degree",
      description = "The degree q of the mean polynomial kernel.",
      min = "1",
      max = "64")
  private @Nullable Integer degree;

  @Parameter(
      label = "Dimension",
      description = "The dimension m of a sequence's subspace.",
      min = "1",
      max = "256")
  private @Nullable Integer dimension;

  @Parameter(
      label = "Cost",
      description = "The cost C of the SVM.",
      min = "0.000001",
      max = "1000000000")
  private @Nullable Double cost;

  @Parameter(
      label = "Distance",
      description = "The distance between subspaces, for gd-msm and cmsm.")
  private @Nullable Distance distance;

  @Parameter(
      label = "Dictionary",
      description =
          "For gd-msm: a subspace for each label, or one for members and one for the rest.")
  private @Nullable Dictionary dictionary;

  @Parameter(
      label = "Uncertainty",
      description =
          "For mean-polynomial: the noise on a frame, as a share of its length. Auto: none.",
      min = "0",
      max = "10")
  private @Nullable Double uncertainty;

  @Parameter(
      label = "Components",
      description = "For mean-polynomial: the Gaussians to fit to each sequence. Auto: no mixture.",
      min = "1",
      max = "64")
  private @Nullable Integer components;

  @Override
  public final KernelTuning tuning() {
    return new KernelTuning(degree, dimension, cost, distance, dictionary, uncertainty, components);
  }

  @Override
  public List<String> references() {
    return List.of(
        "Relator, Hirohashi and Kato. Mean polynomial kernel for face membership authentication.");
  }
}

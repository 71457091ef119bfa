package org.likeness.method.auto;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.likeness.descriptor.Description;
import org.likeness.descriptor.Descriptor;
import org.likeness.method.KernelTuning;
import org.likeness.method.scale.Scaling;
import org.likeness.sequence.Gallery;
import org.likeness.sequence.Kernel;
import org.likeness.store.ArrayStore;
import org.likeness.task.Monitor;
import org.likeness.task.Task;

/** A weighted mean of normalised kernels, which is a kernel too, over a training set. */
final class Blend {
  private final List<KernelTerm> terms;
  private final double[] weights;
  private final List<Gallery> galleries;

  /** The weights are positive and relative: a sequence's similarity to itself stays 1. */
  Blend(Map<KernelTerm, Double> weights, List<Description> sequences, Task task) {
    this.terms = List.copyOf(weights.keySet());
    this.weights = weights.values().stream().mapToDouble(Double::doubleValue).toArray();
    galleries = terms.stream().map(term -> term.gallery(sequences, task)).toList();
  }

  boolean reads(String descriptor) {
    return terms.stream().anyMatch(term -> term.descriptor().key().equals(descriptor));
  }

  /** The similarities between all training sequences. */
  float[][] matrix(Task task) {
    return mix(weights, i -> galleries.get(i).similarities(task)[0]);
  }

  /** Each probe's similarities to the training sequences. */
  float[][] rows(List<Description> probes, Task task) {
    return mix(
        weights, i -> galleries.get(i).similarities(terms.get(i).frames(probes, task), task)[0]);
  }

  /** Stores the blend under a name, with descriptors and kernels as their places in these lists. */
  void save(ArrayStore store, String name, List<Descriptor> descriptors, List<Kernel> kernels) {
    store.put(name + "-count", new int[] {weights.length});
    store.put(
        name + "-descriptors",
        terms.stream().map(KernelTerm::descriptor).mapToInt(descriptors::indexOf).toArray());
    store.put(
        name + "-kernels",
        terms.stream().map(KernelTerm::kernel).mapToInt(kernels::indexOf).toArray());
    store.put(name + "-orders", terms.stream().mapToInt(KernelTerm::order).toArray());
    store.put(name + "-weights", weights);
  }

  /** The blend that was saved, with each descriptor's scaling. */
  static Blend restore(
      ArrayStore store,
      String name,
      List<Descriptor> descriptors,
      List<Kernel> kernels,
      Function<Descriptor, Optional<Scaling>> scaling,
      List<Description> sequences) {
    int count = store.ints(name + "-count", 1, 1, descriptors.size() * kernels.size())[0];
    int[] descriptor = store.ints(name + "-descriptors", count, 0, descriptors.size() - 1);
    int[] kernel = store.ints(name + "-kernels", count, 0, kernels.size() - 1);
    int[] order = store.ints(name + "-orders", count, 1, KernelTuning.MOST_DIMENSION);
    double[] stored = store.doubles(name + "-weights", count);
    Map<KernelTerm, Double> weights = new LinkedHashMap<>();
    for (int i = 0; i < count; i++) {
      if (stored[i] <= 0) {
        throw new IllegalArgumentException(
            "the array " + name + "-weights has a value out of range");
      }
      Descriptor used = descriptors.get(descriptor[i]);
      weights.put(
          new KernelTerm(used, kernels.get(kernel[i]), order[i], scaling.apply(used)), stored[i]);
    }
    return new Blend(weights, sequences, new Task(1, Monitor.SILENT));
  }

  /** A running mean in the first matrix, so that no more than two are in memory. */
  static float[][] mix(double[] weights, IntFunction<float[][]> similarities) {
    float[][] mean = similarities.apply(0);
    for (int i = 1; i < weights.length; i++) {
      float share = (float) (weights[i] / Arrays.stream(weights, 0, i + 1).sum());
      float[][] next = similarities.apply(i);
      for (int row = 0; row < mean.length; row++) {
        for (int column = 0; column < mean[row].length; column++) {
          mean[row][column] += share * (next[row][column] - mean[row][column]);
        }
      }
    }
    return mean;
  }
}

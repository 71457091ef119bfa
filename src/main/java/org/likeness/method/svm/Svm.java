package org.likeness.method.svm;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.likeness.descriptor.Description;
import org.likeness.method.KernelScorer;
import org.likeness.method.Scorer;
import org.likeness.method.Scores;
import org.likeness.method.TrainingSet;
import org.likeness.store.ArrayStore;
import org.likeness.task.Task;

/** Support vector machines on a precomputed kernel: each label against the rest, or one for two. */
public final class Svm {
  private final SvmProblem problem;
  private final Machine[] machines;

  private Svm(SvmProblem problem, Machine[] machines) {
    this.problem = problem;
    this.machines = machines;
  }

  /** Trains on a symmetric kernel matrix, which is only read. */
  public static Svm fit(float[][] kernel, SvmProblem problem, double cost, Task task) {
    return new Svm(problem, problem.train(kernel, new double[] {cost}, task)[0]);
  }

  /** Trains by {@link LeastSquares}, whose time grows as the cube of the rows. */
  public static Svm fitLeastSquares(float[][] kernel, SvmProblem problem, double cost) {
    return new Svm(problem, LeastSquares.train(kernel, problem, cost));
  }

  /** Each row's scores from an SVM trained without its fold; empty where there is only one fold. */
  public static List<Scores> heldOut(float[][] kernel, SvmProblem problem, double cost, Task task) {
    return heldOut(fold -> kernel, problem, (matrix, rest) -> fit(matrix, rest, cost, task), task);
  }

  /**
   * The same for any way to train, where each fold may have a kernel that was learned without it.
   */
  public static List<Scores> heldOut(
      IntFunction<float[][]> kernels,
      SvmProblem problem,
      BiFunction<float[][], SvmProblem, Svm> trainer,
      Task task) {
    int[] folds = problem.heldOutFolds();
    Scores[] byRow = new Scores[problem.labels().length];
    task.forEach(
        "Scoring held-out sequences",
        folds.length,
        f -> {
          float[][] kernel = kernels.apply(folds[f]);
          Svm svm = trainer.apply(kernel, problem.without(folds[f]));
          for (int row : problem.inFold(folds[f])) {
            byRow[row] = svm.score(kernel[row]);
          }
        });
    return folds.length == 0
        ? List.of()
        : Arrays.stream(problem.rows()).mapToObj(row -> byRow[row]).toList();
  }

  /**
   * Scores a probe, given its kernel values with every row of the matrix. A label's preference is
   * its decision value, and its resemblance the largest kernel value among its training rows.
   */
  public Scores score(float[] kernelRow) {
    double[] resemblance = new double[machines.length];
    Arrays.fill(resemblance, Double.NEGATIVE_INFINITY);
    for (int row : problem.rows()) {
      int label = problem.labels()[row];
      resemblance[label] = Math.max(resemblance[label], kernelRow[row]);
    }
    double[] preference = new double[machines.length];
    Arrays.setAll(preference, label -> machines[label].decide(kernelRow));
    return new Scores(resemblance, preference);
  }

  /**
   * These machines as a scorer, where they were fitted to a whole training set.
   *
   * @param kernelSaver stores what was chosen of the kernel that gives the {@code rows}
   */
  public Scorer scorer(
      BiFunction<List<Description>, Task, float[][]> rows, Consumer<ArrayStore> kernelSaver) {
    return new KernelScorer(rows, this::score, kernelSaver.andThen(this::save));
  }

  public void save(ArrayStore store) {
    List<Machine> all = List.of(machines);
    store.put("svm-counts", all.stream().mapToInt(machine -> machine.supports().length).toArray());
    store.put(
        "svm-supports",
        all.stream().flatMapToInt(machine -> Arrays.stream(machine.supports())).toArray());
    store.put(
        "svm-weights",
        all.stream().flatMapToDouble(machine -> Arrays.stream(machine.weights())).toArray());
    store.put("svm-biases", all.stream().mapToDouble(Machine::bias).toArray());
  }

  /** The machines that were saved after a fit to this training set. */
  public static Svm restore(TrainingSet training, ArrayStore store) {
    int[] counts = store.ints("svm-counts", training.labelCount(), 0, training.count());
    long total = Arrays.stream(counts).asLongStream().sum();
    int[] supports = store.ints("svm-supports", total, 0, training.count() - 1);
    double[] weights = store.doubles("svm-weights", total);
    double[] biases = store.doubles("svm-biases", counts.length);
    Machine[] machines = new Machine[counts.length];
    int from = 0;
    for (int label = 0; label < counts.length; label++) {
      int to = from + counts[label];
      machines[label] =
          new Machine(
              Arrays.copyOfRange(supports, from, to),
              Arrays.copyOfRange(weights, from, to),
              biases[label]);
      from = to;
    }
    return new Svm(SvmProblem.of(training), machines);
  }
}

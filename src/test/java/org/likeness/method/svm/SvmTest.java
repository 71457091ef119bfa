package org.likeness.method.svm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import libsvm.svm;
import libsvm.svm_model;
import libsvm.svm_node;
import libsvm.svm_parameter;
import libsvm.svm_problem;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.sequence.FrameSet;
import org.likeness.sequence.Kernel;
import org.likeness.task.Task;
import org.likeness.testing.Sequences;

class SvmTest {
  private static final int COUNT = 120;

  private final Task task = Task.silent();
  private final int[] labels = IntStream.range(0, COUNT).map(i -> i % 2).toArray();
  private final int[] folds = IntStream.range(0, COUNT).map(i -> i % 3).toArray();
  private final SvmProblem problem =
      new SvmProblem(IntStream.range(20, COUNT).toArray(), labels, folds, 2);

  /** A Gaussian kernel on two clouds in the plane, whose centres are so far apart. */
  private float[][] clouds(double separation) {
    Random random = new Random(1);
    double[] x =
        IntStream.range(0, COUNT)
            .mapToDouble(i -> separation * labels[i] + random.nextGaussian())
            .toArray();
    double[] y = random.doubles(COUNT, -2, 2).toArray();
    float[][] kernel = new float[COUNT][COUNT];
    for (int i = 0; i < COUNT; i++) {
      for (int j = 0; j < COUNT; j++) {
        kernel[i][j] = (float) Math.exp(-Math.pow(Math.hypot(x[i] - x[j], y[i] - y[j]), 2) / 4);
      }
    }
    return kernel;
  }

  @ParameterizedTest
  @ValueSource(doubles = {1.5, 8})
  void warmStartsEndWhereLibsvmsPublicEntryDoes(double separation) {
    float[][] kernel = clouds(separation);
    double[] costs = {0.1, 1, 10, 100};

    Machine[][] machines = problem.train(kernel, costs, task);

    for (int c = 0; c < costs.length; c++) {
      svm_model model = trainFromNodes(kernel, costs[c]);
      for (int probe = 0; probe < 20; probe++) {
        double[] value = new double[1];
        svm.svm_predict_values(model, nodes(kernel, probe), value);
        assertThat(machines[c][model.label[0]].decide(kernel[probe]))
            .isCloseTo(value[0], within(0.03));
        assertThat(machines[c][model.label[1]].decide(kernel[probe]))
            .isCloseTo(-value[0], within(0.03));
      }
    }
  }

  @Test
  void anIllConditionedProblemAtAHighCostIsSolvedInFewSteps() {
    // Overlapping classes under a linear kernel of rank 30, whose values are all close to 1.
    Random random = new Random(2);
    List<FrameSet> sets =
        Arrays.stream(labels)
            .mapToObj(
                label ->
                    Sequences.generate(
                        1,
                        30,
                        (frame, i) ->
                            1 + (random.nextGaussian() + 0.15 * label * (i % 2)) / (3 + i)))
            .toList();
    float[][] kernel = Kernel.MEAN_POLYNOMIAL.gallery(sets, 1).kernels(task)[0];
    CostPath path = new CostPath(kernel, problem.rows(), row -> labels[row] == 1, task);
    double cost = 1e5;

    Machine machine = path.solve(cost);

    assertThat(path.rowsRead()).isLessThan(30_000);
    assertOptimal(machine, kernel, cost);
  }

  private void assertOptimal(Machine machine, float[][] kernel, double cost) {
    assertThat(Arrays.stream(machine.weights()).sum()).isCloseTo(0, within(1e-8 * cost));
    // The optimality conditions, with room for the solver's tolerance.
    for (int row : problem.rows()) {
      int support = Arrays.binarySearch(machine.supports(), row);
      double margin = (2 * labels[row] - 1) * machine.decide(kernel[row]);
      if (support >= 0) {
        assertThat(margin).isLessThan(1.002);
      }
      if (support < 0 || Math.abs(machine.weights()[support]) < cost) {
        assertThat(margin).isGreaterThan(0.998);
      }
    }
  }

  @Property(tries = 60, seed = "17")
  void anyProblemEndsAtTheOptimalityConditions(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 12) int rank,
      @ForAll @IntRange(min = -2, max = 4) int exponent) {
    Random random = new Random(seed);
    // Few levels give duplicate and blank rows, also under both labels.
    List<FrameSet> sets =
        Arrays.stream(labels)
            .mapToObj(label -> Sequences.generate(1, rank, (frame, i) -> random.nextInt(3 + label)))
            .toList();
    float[][] kernel = Kernel.MEAN_POLYNOMIAL.gallery(sets, 2).kernels(task)[0];
    double cost = Math.pow(10, exponent);
    assertOptimal(
        new CostPath(kernel, problem.rows(), row -> labels[row] == 1, task).solve(cost),
        kernel,
        cost);
  }

  @Test
  void theSearchPicksTheKernelThatSeparates() {
    SvmTrial best =
        SvmTrial.best(
            SvmSearch.compare(List.of(clouds(0), clouds(8), clouds(1)), problem, 10.0, task));

    assertThat(best.kernel()).isEqualTo(1);
    assertThat(best.right()).isEqualTo(best.tested()).isEqualTo(100);
  }

  @Test
  void equalAccuracyGoesToTheWiderMarginsAndThenToTheFirst() {
    SvmTrial narrow = new SvmTrial(0, 1, 5, 6, 2);
    SvmTrial wide = new SvmTrial(1, 1, 5, 6, 1);

    assertThat(
            SvmTrial.best(
                List.of(narrow, wide, new SvmTrial(2, 1, 5, 6, 1), new SvmTrial(3, 1, 4, 6, 0))))
        .isEqualTo(wide);
  }

  private svm_model trainFromNodes(float[][] kernel, double cost) {
    svm_problem data = new svm_problem();
    data.l = problem.rows().length;
    data.x =
        Arrays.stream(problem.rows())
            .mapToObj(row -> nodes(kernel, row))
            .toArray(svm_node[][]::new);
    data.y = Arrays.stream(problem.rows()).mapToDouble(row -> labels[row]).toArray();
    svm_parameter options = new svm_parameter();
    options.kernel_type = svm_parameter.PRECOMPUTED;
    options.C = cost;
    options.eps = 1e-5;
    options.cache_size = 1;
    svm.svm_set_print_string_function(progress -> {});
    return svm.svm_train(data, options);
  }

  private static svm_node[] nodes(float[][] kernel, int row) {
    svm_node[] nodes = new svm_node[COUNT + 1];
    for (int j = 0; j <= COUNT; j++) {
      nodes[j] = new svm_node();
      nodes[j].index = j;
      nodes[j].value = j == 0 ? row + 1 : kernel[row][j - 1];
    }
    return nodes;
  }
}

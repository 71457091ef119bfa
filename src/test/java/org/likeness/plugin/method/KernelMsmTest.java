package org.likeness.plugin.method;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.descriptor.Description;
import org.likeness.image.Size;
import org.likeness.io.table.CsvTable;
import org.likeness.method.Scorer;
import org.likeness.method.TrainingSet;
import org.likeness.plugin.descriptor.Pixels;
import org.likeness.sequence.FrameSet;
import org.likeness.task.Task;
import org.likeness.testing.Cli;
import org.likeness.testing.RealData;

class KernelMsmTest {
  /** Two orthogonal frames have a squared distance of 2, twice the mean, so k = e⁻². */
  @Test
  void aFrameInOneLabelsSpanHasTheAnglesOfTheFormula() {
    Description first = frames(new float[] {1, 0});
    Description second = frames(new float[] {0, 1});
    TrainingSet training =
        new TrainingSet(
            List.of(first, second),
            new int[] {0, 1},
            new int[] {0, 0},
            new boolean[] {true, true},
            new Size(2, 1));
    Scorer scorer = new KernelMsm().learner(new Pixels()).fit(training, Task.silent()).scorer();

    assertThat(scorer.score(List.of(first), Task.silent()).get(0).preference())
        .containsExactly(new double[] {1, Math.exp(-4)}, within(1e-9));
    // A probe of both frames contains each label's subspace.
    assertThat(
            scorer
                .score(List.of(frames(new float[] {1, 0}, new float[] {0, 1})), Task.silent())
                .get(0)
                .preference())
        .containsExactly(new double[] {1, 1}, within(1e-9));
  }

  @Test
  void namesTheObjectsOfEth80(@TempDir Path folder) {
    Cli.succeed(
        "evaluate",
        "--input",
        RealData.set("eth80"),
        "--output",
        folder,
        "--method",
        "kernel-msm",
        "--training",
        5);
    assertThat(CsvTable.read(folder.resolve("summary.csv"), "metric", "value").rows())
        .filteredOn(row -> row.text("metric").equals("accuracy"))
        .singleElement()
        .satisfies(row -> assertThat(row.number("value")).isGreaterThanOrEqualTo(0.93));
  }

  private static Description frames(float[]... frames) {
    return new Description(Map.of("pixels", FrameSet.of(List.of(frames))));
  }
}

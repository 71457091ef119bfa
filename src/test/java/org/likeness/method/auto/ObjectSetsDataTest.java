package org.likeness.method.auto;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.io.table.CsvTable;
import org.likeness.testing.Cli;
import org.likeness.testing.RealData;

/** The accuracy of the default settings on two public sets of image sequences. */
class ObjectSetsDataTest {
  @ParameterizedTest
  @CsvSource({"virus, 3, 0.85", "eth80, 5, 0.97"})
  void tenRandomSplitsReachTheTarget(
      String set, int training, double target, @TempDir Path folder) {
    Cli.succeed(
        "evaluate",
        "--input",
        RealData.set(set),
        "--training",
        training,
        "--repeats",
        10,
        "--output",
        folder);
    assertThat(CsvTable.read(folder.resolve("summary.csv"), "metric", "value").rows())
        .filteredOn(row -> row.text("metric").equals("accuracy"))
        .singleElement()
        .satisfies(row -> assertThat(row.number("value")).isGreaterThanOrEqualTo(target));
  }
}

package org.likeness.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ij.ImagePlus;
import ij.process.ByteProcessor;
import ij.process.ImageProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.io.picture.ImageWriter;
import org.likeness.io.picture.Processors;
import org.likeness.io.table.CsvTable;
import org.likeness.testing.Cli;
import org.likeness.testing.Photos;

/** Three people in three easy portraits each; the first also has two pictures of a wall. */
class EvaluateFacelessTest {
  @TempDir Path folder;

  @BeforeEach
  void writePeople() throws IOException {
    StringBuilder splits = new StringBuilder("source,role\na/wall1.tif,train\na/wall2.tif,test\n");
    for (int person = 0; person < 3; person++) {
      for (int take = 1; take <= 3; take++) {
        String name = "abc".charAt(person) + "/" + take + ".tif";
        save(name, Processors.toProcessor(Photos.portrait(person, 180 + 10 * take)));
        splits.append(name).append(take < 3 ? ",train\n" : ",test\n");
      }
    }
    save("a/wall1.tif", new ByteProcessor(80, 80));
    save("a/wall2.tif", new ByteProcessor(90, 90));
    Files.writeString(folder.resolve("splits.csv"), splits);
  }

  @ParameterizedTest
  @CsvSource({
    "identification, nearest, no face",
    "open-set, nearest, unknown",
    "filters, mace, no face",
    "membership, mean-polynomial, non-member",
    "membership, gd-msm, non-member",
    "membership, nearest, non-member"
  })
  void aProbeWithNoFaceIsAnError(String protocol, String method, String answer) {
    Cli run =
        evaluate(
            "splits",
            "--protocol=" + protocol,
            "--method=" + method,
            protocol.equals("open-set") ? "--size=auto" : "--size=32",
            protocol.equals("membership") ? "--members=a" : "--members=");

    assertThat(run.out()).as(run.err()).contains("No face was found in 2 of the 11 sequences");
    assertThat(best("accuracy")).isCloseTo(3 / 4.0, within(1e-9));
    assertThat(
            CsvTable.read(folder.resolve("out/scores.csv"), "source", "answer").rows().stream()
                .filter(row -> row.text("source").equals("a/wall2.tif"))
                .map(row -> row.text("answer")))
        .containsOnly(answer);
  }

  @Test
  void aPairWithNoFaceIsJudgedDifferent() throws IOException {
    Files.write(
        folder.resolve("pairs.csv"),
        List.of(
            "first,second,fold",
            "a/1.tif,a/2.tif,x",
            "b/1.tif,b/2.tif,x",
            "a/1.tif,b/1.tif,x",
            "a/1.tif,a/wall1.tif,x",
            "b/1.tif,a/wall1.tif,x",
            "a/2.tif,a/3.tif,y",
            "b/2.tif,b/3.tif,y",
            "a/2.tif,b/2.tif,y",
            "b/2.tif,a/wall2.tif,y"));

    Cli run = evaluate("pairs");

    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(best("accuracy")).isCloseTo((4 / 5.0 + 1) / 2, within(1e-9));
    // In fold x, the genuine pair with a wall is below one impostor pair and ties with the other.
    assertThat(best("auc")).isCloseTo((4.5 / 6 + 1) / 2, within(1e-9));
  }

  private Cli evaluate(String table, String... options) {
    Stream<String> usual =
        Stream.of(
            "evaluate",
            "--input=" + folder.resolve("people"),
            "--output=" + folder.resolve("out"),
            "--" + table + "=" + folder.resolve(table + ".csv"));
    return Cli.run(Stream.concat(usual, Stream.of(options)).toArray());
  }

  private double best(String metric) {
    return CsvTable.read(folder.resolve("out/summary.csv"), "metric", "value").rows().stream()
        .filter(row -> row.text("metric").equals(metric))
        .mapToDouble(row -> row.number("value"))
        .max()
        .orElseThrow();
  }

  private void save(String name, ImageProcessor picture) {
    ImageWriter.writeTiff(folder.resolve("people").resolve(name), new ImagePlus(name, picture));
  }
}

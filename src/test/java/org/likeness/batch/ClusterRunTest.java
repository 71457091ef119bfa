package org.likeness.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.batch.ClusterFolder.Plan;
import org.likeness.image.FloatFrame;
import org.likeness.image.FrameSource;
import org.likeness.io.table.Columns;
import org.likeness.task.Task;
import org.likeness.task.UsageException;

/** The tasks and the merge, with no scheduler. */
class ClusterRunTest {
  private static final List<String> CALL = List.of("count");

  @TempDir Path folder;
  private Path table;
  private Path model;

  @BeforeEach
  void plan() throws IOException {
    table = folder.resolve("t.csv");
    model = Files.createFile(folder.resolve("model"));
    // The checksum of an empty file.
    ClusterFolder.of(table).start(new Plan(CALL, "0", 2, List.of("a", "b", "c", "d")));
  }

  @Property(tries = 50, seed = "1")
  void theSharesAreTheListInOrder(
      @ForAll @IntRange(min = 1, max = 300) int files,
      @ForAll @IntRange(min = 1, max = 300) int jobs) {
    List<String> names = IntStream.range(0, files).mapToObj(Integer::toString).toList();
    Plan plan = new Plan(CALL, "", Math.min(jobs, files), names);
    List<List<String>> shares =
        IntStream.rangeClosed(1, plan.tasks()).mapToObj(plan::share).toList();
    assertThat(shares).noneMatch(List::isEmpty).flatMap(share -> share).isEqualTo(names);
  }

  @Test
  void theListIsFixedWhateverBecomesOfTheFolder() {
    List<FrameSource> present = sources("a", "aa", "b", "d");
    run().work(2, batch(), present);
    assertThatThrownBy(() -> run().merge(batch(), () -> {}))
        .hasMessageContainingAll("task 1.", "2 of 4 files", "a, b");
    run().work(1, batch(), present);
    run().work(1, batch(), present);
    Batch<Integer> merged = batch();
    run().merge(merged, () -> {});
    assertThat(table)
        .hasContent(
            """
            source,slice,status
            a,1,ok
            b,1,ok
            c,,c has left the input since the job was submitted.
            d,1,ok
            """);
    assertThat(merged.totals().results()).isEqualTo(3);
    assertThat(merged.totals().failures()).hasSize(1);
  }

  @Test
  void partsOfTwoModelsAreNeverJoined() throws IOException {
    run().work(1, batch(), sources("a", "b"));
    Files.writeString(model, "updated");
    assertThatThrownBy(() -> run().work(2, batch(), sources("c", "d")))
        .hasMessageContaining("another model");
  }

  @Test
  void anOpenQuoteAmongTheOptionsForSbatchIsRefused() {
    assertThatThrownBy(() -> new Slurm("--mem=1G --comment='a b"))
        .isInstanceOf(UsageException.class);
  }

  private ClusterRun run() {
    return new ClusterRun(table, CALL, model, Task.silent());
  }

  private static List<FrameSource> sources(String... names) {
    return Stream.of(names)
        .<FrameSource>map(name -> FrameSource.of(name, List.of(new FloatFrame(1, 1, new float[1]))))
        .toList();
  }

  private static Batch<Integer> batch() {
    Job<Integer> job =
        new Job<>() {
          @Override
          public List<Integer> run(FrameSource source) {
            return List.of(1);
          }

          @Override
          public Layout<Integer> layout() {
            Columns<Integer> slice = new Columns<Integer>().number("slice", number -> number);
            return new Layout<>("", Row.columns(slice, "none"), "none", true);
          }
        };
    return new Batch<>(job, new Columns<>(), Task.silent(), rows -> {});
  }
}

package org.likeness.evaluate.split;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.likeness.image.Example;
import org.likeness.image.FloatFrame;
import org.likeness.image.FrameSource;

class MixedGroupsTest {
  @Property(tries = 200, seed = "1")
  void noSplitCutsAFieldAndEveryLabelTrains(
      @ForAll @IntRange(min = 2, max = 9) int fields, @ForAll long seed) {
    Dataset data = fields(fields, new Random(seed));
    RandomSplits random = new RandomSplits(data, seed);
    List<Split> folds = random.folds(3);
    Split few = random.sequences("few", 2);
    for (Split split :
        Stream.concat(Stream.of(random.halves("half"), few), folds.stream()).toList()) {
      assertThat(sessions(data, split.test()))
          .isNotEmpty()
          .doesNotContainAnyElementsOf(sessions(data, split.train()));
      assertThat(data.labelsOf(split.train()).cardinality()).isEqualTo(data.labels().size());
    }
    assertThat(few.train().length).isLessThanOrEqualTo(2 * data.labels().size());
    assertThat(folds.stream().flatMapToInt(fold -> Arrays.stream(fold.test())).boxed().toList())
        .containsExactlyInAnyOrderElementsOf(IntStream.range(0, data.size()).boxed().toList());
  }

  /** Each field has common cells, most have others, and the first two have a rare one. */
  private static Dataset fields(int count, Random random) {
    List<Example> examples = new ArrayList<>();
    for (int field = 0; field < count; field++) {
      FrameSource picture =
          FrameSource.of("field " + field, List.of(new FloatFrame(1, 1, new float[1])));
      List<String> labels = new ArrayList<>(field < 2 ? List.of("rare", "other") : List.of());
      IntStream.range(0, 1 + random.nextInt(4)).forEach(i -> labels.add("common"));
      IntStream.range(0, random.nextInt(3)).forEach(i -> labels.add("other"));
      for (String label : labels) {
        examples.add(
            new Example(
                label,
                picture.name(),
                new ObjectSource("#" + examples.size(), picture, List.of())));
      }
    }
    return new Dataset(examples, List.of());
  }

  private static List<String> sessions(Dataset data, int[] sequences) {
    return Arrays.stream(sequences).mapToObj(i -> data.example(i).session()).toList();
  }
}

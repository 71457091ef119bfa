package org.likeness.evaluate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.likeness.evaluate.metric.Estimate;
import org.likeness.evaluate.result.Evaluation;
import org.likeness.evaluate.result.Metric;
import org.likeness.image.Example;
import org.likeness.image.Size;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.recognizer.Crop;
import org.likeness.recognizer.Settings;
import org.likeness.task.Task;
import org.likeness.testing.RealData;

/** The filter study's main findings on Extended Yale B. */
class PublicSetsTest {
  @Test
  void fiveYalePicturesAreEnoughForUmaceButOneNeedsTheFalseClass() {
    RealData.assumeSlowChecks();
    InputOptions options = new InputOptions("", "*.bad", null, InputOptions.AUTO_CHANNEL, "");
    List<Example> examples =
        Inputs.labelled(RealData.set("yale-b"), options, Task.silent()).examples();
    Settings.Builder settings = Settings.builder().crop(Crop.NONE).size(new Size(64, 64));
    SettingsList lineup =
        SettingsList.of(settings.method("umace").build(), settings.method("mmdtc").build());
    Sampling sampling =
        new Sampling(1, 3, null, List.of(1, 5), null, List.of(), List.of(), e -> "");

    Evaluation evaluation =
        new Evaluator(Protocol.FILTERS, lineup, sampling).run(examples, Task.silent());

    List<Estimate> accuracies =
        evaluation.outcomes().stream().map(o -> o.estimate(Metric.ACCURACY)).toList();
    assertThat(evaluation.data().size()).isEqualTo(2414);
    assertThat(accuracies.get(1).isClearlyAbove(accuracies.get(0))).isTrue();
    assertThat(accuracies.subList(2, 4)).allMatch(accuracy -> accuracy.value() > 0.99);
  }
}

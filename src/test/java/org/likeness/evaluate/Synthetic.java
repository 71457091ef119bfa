package org.likeness.evaluate;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.likeness.image.Example;
import org.likeness.image.FloatFrame;
import org.likeness.image.FrameSource;
import org.likeness.image.Size;
import org.likeness.recognizer.Content;
import org.likeness.recognizer.Crop;
import org.likeness.recognizer.Settings;

/** Small labelled sets whose difficulty is known. */
final class Synthetic {
  static final Settings PIXELS =
      Settings.builder()
          .content(Content.FACES)
          .crop(Crop.NONE)
          .size(new Size(8, 8))
          .descriptor("pixels")
          .build();

  private Synthetic() {}

  /**
   * Two stacks of three frames a session. Each is its label's pattern times {@code signal}, plus a
   * pattern that only its session has, plus noise.
   */
  static List<Example> examples(int labels, int sessions, double signal) {
    Random random = new Random(7);
    List<Example> examples = new ArrayList<>();
    for (int label = 1; label <= labels; label++) {
      float[] own = noisy(new float[64], signal, random);
      for (int session = 1; session <= sessions; session++) {
        float[] sitting = noisy(own, 1, random);
        for (int take = 1; take <= 2; take++) {
          List<FloatFrame> frames =
              Stream.generate(() -> new FloatFrame(8, 8, noisy(sitting, 0.3, random)))
                  .limit(3)
                  .toList();
          String name = "person-" + label + "/day-" + session + "/take-" + take;
          examples.add(
              new Example("person-" + label, "day-" + session, FrameSource.of(name, frames)));
        }
      }
    }
    return examples;
  }

  static Sampling repeats(int count) {
    return new Sampling(1, count, null, List.of(), null, List.of(), List.of(), example -> "");
  }

  static SettingsList lineup(String... methods) {
    return methods.length == 0
        ? SettingsList.of(PIXELS)
        : new SettingsList(
            Stream.of(methods).map(m -> PIXELS.toBuilder().method(m).build()).toList());
  }

  private static float[] noisy(float[] values, double sd, Random random) {
    float[] sum = new float[values.length];
    for (int i = 0; i < sum.length; i++) {
      sum[i] = (float) (values[i] + sd * random.nextGaussian());
    }
    return sum;
  }
}

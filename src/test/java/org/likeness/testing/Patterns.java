package org.likeness.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.likeness.image.ByteFrame;
import org.likeness.image.Example;
import org.likeness.image.Frame;
import org.likeness.image.FrameSource;
import org.likeness.io.Images;
import org.likeness.io.picture.ImageWriter;
import org.likeness.recognizer.Content;
import org.likeness.recognizer.Settings;

/** Small synthetic sequences: each label is a random pattern, and each frame adds noise to it. */
public final class Patterns {
  public static final int SIDE = 16;

  private Patterns() {}

  /** One take of a pattern; the same arguments give the same frames. */
  public static FrameSource take(int pattern, int take, int frames) {
    Random noise = new Random(1000L * pattern + take + 17);
    List<Frame> pictures = new ArrayList<>();
    for (int frame = 0; frame < frames; frame++) {
      Random look = new Random(7919L * (pattern + 1));
      byte[] samples = new byte[SIDE * SIDE];
      for (int i = 0; i < samples.length; i++) {
        samples[i] = (byte) (look.nextInt(200) + noise.nextInt(56));
      }
      pictures.add(new ByteFrame(SIDE, SIDE, 1, samples));
    }
    return FrameSource.of(label(pattern) + "/take-" + take + ".tif", pictures);
  }

  public static String label(int pattern) {
    return "pattern-" + pattern;
  }

  /** Takes 0 to {@code takes - 1} of each pattern, with 2, 3 or 4 frames. */
  public static List<Example> examples(int takes, int... patterns) {
    List<Example> examples = new ArrayList<>();
    for (int pattern : patterns) {
      for (int take = 0; take < takes; take++) {
        examples.add(new Example(label(pattern), take(pattern, take, 2 + take % 3)));
      }
    }
    return examples;
  }

  /** Settings that take the patterns as they are. */
  public static Settings.Builder settings(String method) {
    return Settings.builder().content(Content.OBJECTS).descriptor("pixels").method(method);
  }

  /** Saves a sequence as a TIFF stack. */
  public static Path write(FrameSource source, Path file) {
    ImageWriter.writeTiff(file, Images.open(source));
    return file;
  }

  /** Saves examples as a folder of labels. */
  public static Path write(List<Example> examples, Path folder) {
    examples.forEach(example -> write(example.source(), folder.resolve(example.source().name())));
    return folder;
  }
}

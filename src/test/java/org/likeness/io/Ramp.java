package org.likeness.io;

import static org.assertj.core.api.Assertions.assertThat;

import ij.ImagePlus;
import ij.ImageStack;
import ij.process.ByteProcessor;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Size;
import org.likeness.task.Monitor;
import org.likeness.task.Task;

/** The synthetic picture that every fixture shows, and ways to read files back. */
public final class Ramp {
  static final int WIDTH = 32;
  static final int HEIGHT = 24;
  static final int FRAMES = 12;

  private Ramp() {}

  static ByteProcessor processor(int frame) {
    ByteProcessor ramp = new ByteProcessor(WIDTH, HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
      ramp.set(i, 20 + 2 * (i % WIDTH) + 2 * (i / WIDTH) + 10 * frame);
    }
    return ramp;
  }

  public static ImagePlus stack(int frames) {
    ImageStack stack = new ImageStack(WIDTH, HEIGHT);
    IntStream.range(0, frames).forEach(frame -> stack.addSlice(processor(frame)));
    return new ImagePlus("ramp", stack);
  }

  /** The mean error in grey levels; neighbouring frames are 10 apart. */
  static double error(Frame actual, int frame, double white) {
    assertThat(actual.size()).isEqualTo(new Size(WIDTH, HEIGHT));
    float[] grey = actual.grey();
    ByteProcessor expected = processor(frame);
    return IntStream.range(0, grey.length)
        .mapToDouble(i -> Math.abs(grey[i] * 255.0 / white - expected.get(i)))
        .average()
        .orElseThrow();
  }

  static Path fixture(String name) {
    try {
      return Path.of(Ramp.class.getResource("make.sh").toURI()).resolveSibling(name);
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  static List<Path> fixtures(String folder) throws IOException {
    try (Stream<Path> files = Files.list(fixture(folder))) {
      return files.sorted().toList();
    }
  }

  public static FileSource source(Path file) {
    return Inputs.sequence(file, InputOptions.DEFAULTS, Task.silent());
  }

  static List<Frame> frames(FrameSource source) {
    try (FrameReader reader = source.open()) {
      return IntStream.range(0, reader.count()).mapToObj(reader::read).toList();
    }
  }

  static List<Frame> frames(Path file) {
    return frames(source(file));
  }

  /** A task that keeps what it is told. */
  static Task noting(List<String> notes) {
    return new Task(
        1,
        new Monitor() {
          @Override
          public void note(String line) {
            notes.add(line);
          }
        });
  }
}

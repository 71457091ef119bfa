package org.likeness.recognizer;

import static org.assertj.core.api.Assertions.assertThat;

import ij.ImagePlus;
import ij.io.FileInfo;
import ij.io.TiffEncoder;
import ij.process.ByteProcessor;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bytedeco.javacpp.Pointer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.command.RecognizeStack;
import org.likeness.host.Shell;
import org.likeness.image.Example;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.io.FileSource;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.task.Task;
import org.likeness.testing.Patterns;
import org.likeness.testing.RealData;

/** Long inputs and long sessions, each in a Java of its own with a heap of 256 MB. */
class EnduranceTest {
  private static final Path HEADS = Path.of("test-images/heads");

  @TempDir Path folder;

  @Test
  @EnabledOnOs(OS.LINUX)
  void aStackOfFiveThousandSlicesFits() throws Exception {
    Path model = folder.resolve("model");
    Recognizer.train(
            Patterns.examples(2, 0, 1),
            Settings.builder().content(Content.OBJECTS).build(),
            Task.silent())
        .save(model);
    Path stack = blankStack(512, 5000);
    assertThat(inSmallHeap(Shell.class, "recognize", "--model", model, "--input", stack))
        .containsPattern("unknown .* 5000 +1 +0 +0 +512 +512 +ok");
  }

  @Test
  void aVideoOfTenMinutesFits() throws Exception {
    RealData.assumeSlowChecks();
    FileSource clip =
        Inputs.probes(RealData.set("grid"), false, InputOptions.DEFAULTS, Task.silent()).get(0);
    Path model = folder.resolve("model");
    Recognizer.train(List.of(new Example("speaker", clip)), Settings.AUTO, Task.silent())
        .save(model);
    Path video = folder.resolve("long.mkv");
    output(
        List.of(
            "ffmpeg",
            "-stream_loop",
            "199",
            "-i",
            clip.path().toString(),
            "-an",
            "-c:v",
            "mpeg4",
            "-q:v",
            "3",
            "-frames:v",
            "15000",
            video.toString()));
    assertThat(inSmallHeap(Shell.class, "recognize", "--model", model, "--input", video))
        .containsPattern("match +speaker .* 1[45]\\d{3} ")
        .contains("Rows: 1 match.");
  }

  @Test
  void aThousandCallsLeakNeitherMemoryNorThreads() throws Exception {
    String[] growth =
        inSmallHeap(Session.class, folder).lines().reduce("", (before, last) -> last).split(" ");
    assertThat(Integer.parseInt(growth[0])).as("megabytes").isLessThan(60);
    assertThat(Integer.parseInt(growth[1]))
        .as("threads")
        .isLessThanOrEqualTo(Runtime.getRuntime().availableProcessors());
  }

  /** Uses every native library over and over, and prints how memory and threads grew once warm. */
  static final class Session {
    public static void main(String[] arguments) {
      Path folder = Path.of(arguments[0]);
      Path faces = folder.resolve("faces");
      Path objects = folder.resolve("objects");
      Path head =
          Patterns.write(
              FrameSource.of("head", List.of(firstFrame(HEADS.resolve("probes/person-01.tif")))),
              folder.resolve("head.tif"));
      Path video = Path.of("src/test/resources/org/likeness/io/videos/b-frames.mp4");
      Recognizer.train(
              List.of(
                  new Example("one", Inputs.sequence(head, InputOptions.DEFAULTS, Task.silent()))),
              Settings.builder().content(Content.FACES).build(),
              Task.silent())
          .save(faces);
      Recognizer.train(
              Patterns.examples(2, 0, 1),
              Patterns.settings("mean-polynomial").build(),
              Task.silent())
          .save(objects);
      long bytes = 0;
      int threads = 0;
      for (int call = -200; call < 1000; call++) {
        if (call == 0) {
          bytes = residentBytes();
          threads = ManagementFactory.getThreadMXBean().getThreadCount();
        }
        boolean face = call % 2 == 0;
        RecognizeStack command = new RecognizeStack();
        command.set(
            Map.of(
                "model",
                (face ? faces : objects).toString(),
                "input",
                (face ? head : video).toString()));
        command.run();
      }
      System.out.println(
          ((residentBytes() - bytes) >> 20)
              + " "
              + (ManagementFactory.getThreadMXBean().getThreadCount() - threads));
      System.exit(0);
    }

    private static Frame firstFrame(Path file) {
      try (FrameReader frames =
          Inputs.sequence(file, InputOptions.DEFAULTS, Task.silent()).open()) {
        return frames.read(0);
      }
    }

    private static long residentBytes() {
      System.gc();
      return Pointer.physicalBytes();
    }
  }

  /** A sparse file: only its header takes room on the disk. */
  private Path blankStack(int side, int slices) throws IOException {
    FileInfo shape = new ImagePlus("", new ByteProcessor(side, side)).getFileInfo();
    shape.description = "ImageJ=1.54p\nimages=" + slices + "\nslices=" + slices + "\n";
    Path file = folder.resolve("long.tif");
    try (OutputStream out = Files.newOutputStream(file)) {
      new TiffEncoder(shape).write(out);
    }
    try (RandomAccessFile grown = new RandomAccessFile(file.toFile(), "rw")) {
      grown.setLength(grown.length() + (long) side * side * (slices - 1));
    }
    return file;
  }

  private static String inSmallHeap(Class<?> main, Object... arguments) throws Exception {
    Stream<Object> java =
        Stream.of(
            Path.of(System.getProperty("java.home"), "bin", "java"),
            "-Xms256m",
            "-Xmx256m",
            "-XX:+AlwaysPreTouch",
            "-XX:TieredStopAtLevel=1",
            "-Djava.awt.headless=true",
            "-cp",
            System.getProperty("java.class.path"),
            main.getName());
    return output(Stream.concat(java, Stream.of(arguments)).map(String::valueOf).toList());
  }

  private static String output(List<String> command) throws Exception {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}

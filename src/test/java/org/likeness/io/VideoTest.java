package org.likeness.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.UnixOperatingSystemMXBean;
import ij.ImagePlus;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.IntStream;
import org.bytedeco.javacpp.Pointer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.io.picture.Processors;
import org.likeness.io.video.Containers;
import org.likeness.task.CancelledException;
import org.likeness.task.LikenessException;
import org.likeness.task.Monitor;
import org.likeness.task.Task;

class VideoTest {
  @TempDir Path folder;

  static List<Path> videos() throws IOException {
    return Ramp.fixtures("videos");
  }

  @ParameterizedTest
  @MethodSource("videos")
  void framesComeUprightAndInOrder(Path file) {
    List<Frame> frames = Ramp.frames(file);
    assertThat(frames).hasSize(Ramp.FRAMES);
    for (int i = 0; i < frames.size(); i++) {
      assertThat(Ramp.error(frames.get(i), i, 255)).as("frame %d", i).isLessThan(3);
    }
  }

  @ParameterizedTest
  @MethodSource("videos")
  void jumpingToAFrameGivesWhatPlayingDoes(Path file) {
    List<Frame> played = Ramp.frames(file);
    try (FrameReader reader = Ramp.source(file).open()) {
      for (int index : new int[] {11, 10, 9, 8, 7, 6, 5, 4, 3, 3, 2, 1, 0, 4, 9, 2, 7, 11}) {
        assertThat(reader.read(index).grey())
            .as("frame %d", index)
            .isEqualTo(played.get(index).grey());
      }
    }
  }

  @Test
  void countingTheFramesCanBeCancelled() {
    Monitor stopped =
        new Monitor() {
          @Override
          public boolean isCancelled() {
            return true;
          }
        };
    FrameSource video =
        Inputs.sequence(Ramp.fixture("trimmed.mp4"), InputOptions.DEFAULTS, new Task(1, stopped));
    assertThatThrownBy(video::open).isInstanceOf(CancelledException.class);
  }

  @Test
  void framesThatAnEditTrimmedAwayAreNotCounted() {
    List<Frame> frames = Ramp.frames(Ramp.fixture("trimmed.mp4"));
    assertThat(frames).hasSize(9);
    assertThat(Ramp.error(frames.get(0), 3, 255)).isLessThan(3);
  }

  @Test
  void picturesThatOnlyServeAsReferencesAreNotCounted() {
    assertThat(Ramp.frames(Ramp.fixture("hidden-references.webm"))).hasSize(50);
  }

  @Test
  void clipsJoinedByteForByteArePlayedInFull() throws IOException {
    byte[] clip = Files.readAllBytes(Ramp.fixture("videos/mpeg2.mpg"));
    Path file = Files.write(folder.resolve("twice.mpg"), clip);
    Files.write(file, clip, StandardOpenOption.APPEND);
    List<Frame> frames = Ramp.frames(file);
    assertThat(frames).hasSize(2 * Ramp.FRAMES);
    assertThat(Ramp.error(frames.get(Ramp.FRAMES + 5), 5, 255)).isLessThan(3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ffconcat version 1.0\nfile other.mts\n",
        "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nother.mts\n#EXT-X-ENDLIST\n"
      })
  void aPlaylistDoesNotLeadToAnotherFile(String playlist) throws IOException {
    Files.copy(Ramp.fixture("videos/camcorder.mts"), folder.resolve("other.mts"));
    Path file = Files.writeString(folder.resolve("list.mp4"), playlist);
    assertThatThrownBy(() -> Ramp.frames(file)).isInstanceOf(LikenessException.class);
    // Even if the test of its first bytes were passed.
    assertThatThrownBy(() -> Containers.open(file)).isInstanceOf(IOException.class);
  }

  @Test
  void aNameThatLooksLikeAProtocolIsOnlyAName() throws IOException {
    assumeTrue(File.separatorChar == '/');
    Path file = Files.copy(Ramp.fixture("videos/h264.mkv"), folder.resolve("concat:a|b %d.mkv"));
    assertThat(Ramp.frames(file)).hasSize(Ramp.FRAMES);
  }

  @Test
  void aVideoOpensAsAVirtualStack() {
    ImagePlus image = Images.open(Ramp.fixture("videos/rotated.mp4"));
    assertThat(image.getStack().isVirtual()).isTrue();
    assertThat(image.getStackSize()).isEqualTo(Ramp.FRAMES);
    image.setSlice(8);
    assertThat(Ramp.error(Processors.toFrame(image.getProcessor()), 7, 255)).isLessThan(3);
    image.flush();
  }

  @Test
  void aThousandOpeningsLeaveNoNativeMemoryOrOpenFiles() {
    FrameSource video = Ramp.source(Ramp.fixture("videos/b-frames.mp4"));
    Runnable readLast =
        () -> {
          try (FrameReader reader = video.open()) {
            reader.read(Ramp.FRAMES - 1);
          }
        };
    IntStream.range(0, 100).forEach(round -> readLast.run());
    long files = openFiles();
    long memory = residentBytes();
    IntStream.range(0, 1000).forEach(round -> readLast.run());
    assertThat(openFiles() - files).isLessThan(100);
    // One decoder holds more than 500 kB; the margin is for the JVM's own growth.
    assertThat(residentBytes() - memory).isLessThan(150L << 20);
  }

  private static long residentBytes() {
    System.gc();
    return Pointer.physicalBytes();
  }

  private static long openFiles() {
    return ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
        ? unix.getOpenFileDescriptorCount()
        : 0;
  }
}

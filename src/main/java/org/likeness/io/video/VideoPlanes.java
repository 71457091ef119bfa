package org.likeness.io.video;

import static org.bytedeco.ffmpeg.global.avutil.av_q2d;

import java.io.IOException;
import java.nio.file.Path;
import org.likeness.image.Calibration;
import org.likeness.image.Frame;
import org.likeness.image.Hyperstack;
import org.likeness.image.Planes;
import org.likeness.io.file.ByteSource;
import org.likeness.io.file.Faults;
import org.likeness.io.file.Format;
import org.likeness.io.file.Truncation;
import org.likeness.io.picture.Calibrations;
import org.likeness.task.Task;

/** The frames of a video, streamed through FFmpeg. */
public final class VideoPlanes implements Planes {
  private final Path file;
  private final int count;
  private final VideoDecoder decoder;
  private final VideoConverter converter;
  private final double interval;
  private boolean closed;

  private VideoPlanes(Path file, Task task) throws IOException {
    this.file = file;
    VideoIndex index;
    try (Demuxer packets = new Demuxer(file)) {
      index = new VideoIndex(file, packets, task);
    }
    count = index.count();
    if (count == 0) {
      throw new IOException("it has no frames");
    }
    Demuxer packets = new Demuxer(file);
    decoder = new VideoDecoder(file, index, packets);
    converter = VideoConverter.of(file, packets.stream());
    interval = index.interval() * av_q2d(packets.stream().time_base());
  }

  public static Planes open(ByteSource bytes, Format format, Task task) throws IOException {
    Truncation.check(bytes, format);
    return Ffmpeg.needed(bytes.path(), () -> new VideoPlanes(bytes.path(), task));
  }

  @Override
  public int count() {
    return count;
  }

  @Override
  public Hyperstack shape() {
    return new Hyperstack(1, 1, count);
  }

  @Override
  public Calibration calibration() {
    return Calibrations.ofMicrons(0, 0, 0, interval);
  }

  @Override
  public Frame read(int index) {
    // Native code would crash the whole of ImageJ where Java throws.
    if (closed) {
      throw new IllegalStateException("The video is closed");
    }
    return Faults.reading(file, () -> converter.convert(decoder.decode(index)));
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      converter.close();
      decoder.close();
    }
  }
}

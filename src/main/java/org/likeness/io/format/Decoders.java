package org.likeness.io.format;

import java.io.IOException;
import java.nio.file.Path;
import org.likeness.image.Planes;
import org.likeness.io.file.ByteSource;
import org.likeness.io.file.Faults;
import org.likeness.io.file.Format;
import org.likeness.io.picture.ImagePlanes;
import org.likeness.io.tiff.TiffPlanes;
import org.likeness.io.video.VideoPlanes;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;

/** Opens a file with the decoder for its content. */
public final class Decoders {
  private Decoders() {}

  public static Planes open(Path file) {
    return open(file, Task.silent());
  }

  /** {@code task} can stop the reading through of a long video. */
  public static Planes open(Path file, Task task) {
    return Faults.reading(
        file,
        () -> {
          ByteSource bytes = new ByteSource(file);
          Planes planes = null;
          try {
            planes = decode(bytes, task);
            return planes;
          } finally {
            if (!(planes instanceof TiffPlanes)) {
              bytes.close();
            }
          }
        });
  }

  /** The format of a file's content. */
  public static Format format(Path file) {
    return Faults.reading(
        file,
        () -> {
          try (ByteSource bytes = new ByteSource(file)) {
            return Format.of(bytes);
          }
        });
  }

  private static Planes decode(ByteSource bytes, Task task) throws IOException {
    if (bytes.size() == 0) {
      throw new LikenessException(bytes.path() + " is empty. Copy it again, or leave it out.");
    }
    Format format = Format.of(bytes);
    return switch (format) {
      case TIFF -> new TiffPlanes(bytes);
      case JPEG, PNG, PNM, BMP, WEBP -> new Planes.Still(StillDecoder.decode(bytes, format));
      case GIF ->
          StillDecoder.isAnimatedGif(bytes)
              ? VideoPlanes.open(bytes, format, task)
              : new Planes.Still(StillDecoder.decode(bytes, format));
      case MP4, MATROSKA, AVI, MPEG, TRANSPORT_STREAM -> VideoPlanes.open(bytes, format, task);
      case OTHER -> ImagePlanes.open(bytes.path());
    };
  }
}

package org.likeness.io.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.likeness.image.Planes;
import org.likeness.io.file.ByteSource;
import org.likeness.io.file.Faults;
import org.likeness.io.file.Format;
import org.likeness.io.file.PathText;
import org.likeness.io.picture.Orientation;
import org.likeness.io.picture.Series;
import org.likeness.io.tiff.TiffDirectory;
import org.likeness.io.tiff.TiffPlanes;
import org.likeness.io.video.HeifDecoder;
import org.likeness.io.video.VideoPlanes;
import org.likeness.io.zarr.ZarrPlanes;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.Text;

/** Opens a file with the decoder for its content. */
public final class Decoders {
  /** The number of a series where the file must have only one. */
  public static final int ONLY_SERIES = 0;

  /** The microscopes' kinds of TIFF that need no Bio-Formats, until their offsets overflow. */
  private static final Set<String> KNOWN_TIFFS = Set.of("lsm", "stk");

  private Decoders() {}

  public static Planes open(Path file) {
    return open(file, ONLY_SERIES, Task.silent());
  }

  /** One series, counted from 1. {@code task} can stop the reading through of a long video. */
  public static Planes open(Path file, int series, Task task) {
    return Faults.reading(
        file,
        () -> {
          if (Format.isZarr(file)) {
            return new ZarrPlanes(file, index(file, series, ZarrPlanes.images(file).size()));
          }
          ByteSource bytes = new ByteSource(file);
          Planes planes = null;
          try {
            planes = decode(bytes, series, task);
            return planes;
          } finally {
            if (!(planes instanceof TiffPlanes)) {
              bytes.close();
            }
          }
        });
  }

  /** The series of a file, which is not decoded for this. */
  public static Series series(Path file) {
    return Faults.reading(
        file,
        () -> {
          if (Format.isZarr(file)) {
            return Series.of(ZarrPlanes.images(file).size());
          }
          try (ByteSource bytes = new ByteSource(file)) {
            return series(bytes, decoder(bytes));
          }
        });
  }

  /** The format of a file's content. */
  public static Format format(Path file) {
    if (Format.isZarr(file)) {
      return Format.ZARR;
    }
    return Faults.reading(
        file,
        () -> {
          try (ByteSource bytes = new ByteSource(file)) {
            return Format.of(bytes);
          }
        });
  }

  /** The turn of a photo or TIFF that Likeness applies, and ImageJ's own opener does not. */
  public static Orientation orientation(Path file) {
    Format format = format(file);
    if (format != Format.TIFF && !format.isAlwaysStill()) {
      return Orientation.UPRIGHT;
    }
    return Faults.reading(
        file,
        () -> {
          try (ByteSource bytes = new ByteSource(file)) {
            return format == Format.TIFF
                ? TiffDirectory.first(bytes).orientation()
                : Exif.orientation(bytes.bytes(0, bytes.size()), format);
          }
        });
  }

  /** The format whose decoder takes the file. {@link Format#MICROSCOPE} stands for Bio-Formats. */
  private static Format decoder(ByteSource bytes) throws IOException {
    Path file = bytes.path();
    Format content = Format.of(bytes);
    boolean foreign = content == Format.OTHER || content == Format.TIFF;
    if (foreign && Format.named(PathText.of(file)).orElse(content) == Format.MICROSCOPE) {
      boolean known =
          content == Format.TIFF && KNOWN_TIFFS.contains(PathText.extension(PathText.of(file)));
      // The pages of the other kinds are previews, or come in an order of their own.
      return known && bytes.size() >> Integer.SIZE == 0 ? Format.TIFF : Format.MICROSCOPE;
    }
    boolean unknown =
        content == Format.OTHER
            && Format.named(PathText.of(file)).isEmpty()
            && !ImageJOpener.knows(file);
    return unknown && BioFormatsPlanes.reads(file) ? Format.MICROSCOPE : content;
  }

  private static Series series(ByteSource bytes, Format decoder) throws IOException {
    if (decoder == Format.MICROSCOPE) {
      try (BioFormatsPlanes first = new BioFormatsPlanes(bytes.path(), 0)) {
        return Series.of(first.seriesCount());
      }
    }
    return decoder == Format.TIFF ? TiffPlanes.series(bytes) : Series.of(1);
  }

  private static Planes decode(ByteSource bytes, int series, Task task) throws IOException {
    Path file = bytes.path();
    Format format = decoder(bytes);
    if (bytes.size() == 0 && format != Format.MICROSCOPE) {
      throw new LikenessException(file + " is empty. Copy it again, or leave it out.");
    }
    int index = index(file, series, series(bytes, format).count());
    return switch (format) {
      case TIFF -> new TiffPlanes(bytes, index);
      case JPEG, PNG, PNM, BMP, WEBP -> StillDecoder.decode(bytes, format);
      case HEIF -> new Planes.Still(HeifDecoder.decode(bytes));
      case GIF ->
          StillDecoder.isAnimatedGif(bytes)
              ? VideoPlanes.open(bytes, format, task)
              : StillDecoder.decode(bytes, format);
      case MP4, MATROSKA, AVI, MPEG, TRANSPORT_STREAM -> VideoPlanes.open(bytes, format, task);
      case MICROSCOPE -> new BioFormatsPlanes(file, index);
      case DICOM, ZARR, OTHER -> ImageJOpener.planes(file, format);
    };
  }

  private static int index(Path file, int series, int count) {
    if (series > count) {
      throw new LikenessException(
          Text.format("%s has %d series, so series cannot be %d.", file, count, series));
    }
    if (series == ONLY_SERIES && count > 1) {
      throw new LikenessException(
          Text.format(
              "%s has %d series, and one is needed here. Choose it with series.", file, count));
    }
    return Math.max(0, series - 1);
  }
}

package org.likeness.io.format;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.imaging.jpeg.JpegMetadataReader;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.likeness.io.file.Format;
import org.likeness.io.picture.Orientation;

/** Reads how the camera was held. */
final class Exif {
  private Exif() {}

  static Orientation orientation(byte[] file, Format format) {
    String blockName =
        switch (format) {
          case JPEG -> "Exif";
          case PNG -> "eXIf";
          case WEBP -> "EXIF";
          default -> null;
        };
    // Most files have no such block, and need not wait for the parser to load.
    boolean present =
        blockName != null && new String(file, StandardCharsets.ISO_8859_1).contains(blockName);
    return present ? Orientation.ofCode(Parser.code(file, format)) : Orientation.UPRIGHT;
  }

  private static final class Parser {
    /** 0 where there is none. Damaged metadata does not make a picture unreadable. */
    static int code(byte[] file, Format format) {
      InputStream in = new ByteArrayInputStream(file);
      try {
        Metadata metadata =
            format == Format.JPEG
                ? JpegMetadataReader.readMetadata(in, List.of(new ExifReader()))
                : ImageMetadataReader.readMetadata(in);
        ExifIFD0Directory tags = metadata.getFirstDirectoryOfType(ExifIFD0Directory.class);
        return tags == null
            ? 0
            : Objects.requireNonNullElse(tags.getInteger(ExifIFD0Directory.TAG_ORIENTATION), 0);
      } catch (ImageProcessingException | IOException e) {
        return 0;
      }
    }
  }
}

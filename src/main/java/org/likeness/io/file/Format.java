package org.likeness.io.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The file formats that Likeness reads, told apart by their first bytes. */
public enum Format {
  /** Comes first, since its preamble may pose as a TIFF. Old files have no preamble. */
  DICOM(".{128}DICM|\\x08\\x00[\\x00\\x05\\x08\\x16]\\x00(UL|CS|UI|.\\x00{3})", ""),
  TIFF("II[*+]\\x00|MM\\x00[*+]", "tif tiff btf tf8"),
  JPEG("\\xff\\xd8\\xff", "jpg jpeg jpe jfif"),
  PNG("\\x89PNG", "png"),
  PNM("P[1-6]\\s+(#|\\d+\\s)", "pgm ppm pbm pnm"),
  GIF("GIF8[79]a", "gif"),
  BMP("BM.{12}[\\x0c-\\x7c]\\x00{3}", "bmp"),
  WEBP("RIFF....WEBP", "webp"),
  HEIF("....ftyp(hei[cxms]|mif1|avif)", "heic heif hif avif"),
  MP4("....(ftyp(?!M4A)|moov|mdat|(wide|free|skip)\\x00)", "mp4 m4v mov 3gp"),
  MATROSKA("\\x1aE\\xdf\\xa3", "mkv webm"),
  AVI("RIFF....AVI ", "avi"),
  MPEG("\\x00\\x00\\x01[\\xba\\xb3]", "mpg mpeg vob m1v m2v"),
  TRANSPORT_STREAM("(G.{187}){3}|(....G.{187}){3}", "mts m2ts"),
  /** A folder. */
  ZARR("(?!)", "zarr"),
  /** Known only by name, and left to Bio-Formats. */
  MICROSCOPE(
      "(?!)",
      "czi lif lof nd2 lsm stk zvi oib oif oir vsi ims dv r3d ics mrc dm3 dm4 sld flex svs ndpi scn qptiff bif nii nrrd jp2 fake"),
  /** Left to ImageJ's and Fiji's openers. */
  OTHER("(?!)", "dcm dicom fits fit fts wmv flv");

  private static final int SIGNATURE_BYTES = 3 * 192;

  @SuppressWarnings("ImmutableEnumChecker") // A Pattern is immutable, though not annotated so.
  private final Pattern signature;

  private final String extensions;

  Format(String signature, String extensions) {
    this.signature = Pattern.compile(signature, Pattern.DOTALL);
    this.extensions = " " + extensions + " ";
  }

  /** The format of a file's content, whatever its name. */
  public static Format of(ByteSource file) throws IOException {
    String text = file.text(0, Math.min(file.size(), SIGNATURE_BYTES));
    for (Format format : values()) {
      if (format.signature.matcher(text).lookingAt()) {
        return format;
      }
    }
    return OTHER;
  }

  /** The format that a file's extension promises. */
  public static Optional<Format> named(String name) {
    String extension = " " + PathText.extension(name) + " ";
    for (Format format : values()) {
      if (!extension.isBlank() && format.extensions.contains(extension)) {
        return Optional.of(format);
      }
    }
    return Optional.empty();
  }

  /** Whether a path is a Zarr store: a folder that stands for one file. */
  public static boolean isZarr(Path path) {
    return Files.isDirectory(path)
        && Stream.of(".zattrs", ".zgroup", ".zarray", "zarr.json")
            .map(path::resolve)
            .anyMatch(Files::exists);
  }

  /** Whether a file of this format may hold several series, or several channels. */
  public boolean mayBeHyperstack() {
    return !isAlwaysStill() && !isVideo() && this != GIF;
  }

  public boolean isAlwaysStill() {
    return this == JPEG
        || this == PNG
        || this == PNM
        || this == BMP
        || this == WEBP
        || this == HEIF;
  }

  public boolean isVideo() {
    return this == MP4
        || this == MATROSKA
        || this == AVI
        || this == MPEG
        || this == TRANSPORT_STREAM;
  }
}

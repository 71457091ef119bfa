package org.likeness.io.tiff;

import ij.util.Tools;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.likeness.image.Calibration;
import org.likeness.image.Hyperstack;
import org.likeness.io.picture.Calibrations;

/** What ImageJ, or Python's tifffile, wrote about a stack in the description of its first page. */
record TiffDescription(String text) {
  private static final int CENTIMETRE = 3;

  /** In centimetres. ImageJ shows smaller pixels in micrometres. */
  private static final double LARGEST_PITCH_IN_MICRONS = 0.001;

  /** The lengths and the names of the axes that come before those of a page, slowest first. */
  private static final Pattern NAMED_AXES =
      Pattern.compile("\\{(?=.*?\"shape\": \\[([\\d, ]+)]).*?\"axes\": \"([CZT]{1,3})S?YX[SC]?\"");

  static TiffDescription of(TiffDirectory first) throws IOException {
    return new TiffDescription(first.text(TiffDirectory.DESCRIPTION));
  }

  boolean isImageJ() {
    return text.startsWith("ImageJ=");
  }

  /** The number of planes that ImageJ stored one after the other. */
  int images() {
    return length("images");
  }

  /** ImageJ keeps signed 16-bit values shifted into the unsigned range. */
  boolean isShiftedToUnsigned() {
    return isImageJ() && text.contains("\nc0=-32768.0\nc1=1.0\n");
  }

  /** The stated shape, if it accounts for the pages that the file has. */
  Hyperstack shape(int pages) {
    Matcher named = NAMED_AXES.matcher(text);
    Hyperstack stated =
        named.lookingAt()
            ? new Hyperstack(length(named, 'C'), length(named, 'Z'), length(named, 'T'))
            : new Hyperstack(length("channels"), length("slices"), length("frames"));
    // The channels may be the samples of each page.
    Hyperstack interleaved = new Hyperstack(1, stated.slices(), stated.frames());
    if (stated.holds(pages)) {
      return stated;
    }
    return interleaved.holds(pages) ? interleaved : Hyperstack.plain(pages);
  }

  /** The axes along which the pages run, fastest first. */
  String order() {
    Matcher named = NAMED_AXES.matcher(text);
    String stated = named.lookingAt() ? new StringBuilder(named.group(2)).reverse().toString() : "";
    return stated + "CZT".replaceAll("[ " + stated + "]", "");
  }

  Calibration calibration(TiffDirectory tags) throws IOException {
    ij.measure.Calibration stated = new ij.measure.Calibration();
    Optional<String> unit = value("unit");
    if (unit.isPresent() || tags.number(TiffDirectory.RESOLUTION_UNIT, 0) == CENTIMETRE) {
      stated.setUnit(unit.orElse("cm").replace("\\u00B5", "µ"));
      stated.pixelWidth = pitch(tags.numbers(TiffDirectory.X_RESOLUTION));
      stated.pixelHeight = pitch(tags.numbers(TiffDirectory.Y_RESOLUTION));
    }
    if (!isImageJ() && stated.pixelWidth <= LARGEST_PITCH_IN_MICRONS) {
      double microns = Calibration.microns("cm");
      return Calibrations.ofMicrons(
          microns * stated.pixelWidth, microns * stated.pixelHeight, 0, 0);
    }
    stated.pixelDepth = positive("spacing", 1);
    stated.frameInterval = positive("finterval", 0);
    value("tunit").ifPresent(stated::setTimeUnit);
    return Calibrations.of(stated);
  }

  /** A value of ImageJ's {@code key=value} lines. */
  private Optional<String> value(String key) {
    return (isImageJ() ? text : "")
        .lines()
        .filter(line -> line.startsWith(key + "="))
        .findFirst()
        .map(line -> line.substring(key.length() + 1).trim());
  }

  private int length(String key) {
    return Integer.parseInt(value(key).orElse("1"));
  }

  private static int length(Matcher named, char axis) {
    int place = named.group(2).indexOf(axis);
    return place < 0 ? 1 : Integer.parseInt(named.group(1).split(",", -1)[place].strip());
  }

  private double positive(String key, double otherwise) {
    return value(key).map(Tools::parseDouble).filter(value -> value > 0).orElse(otherwise);
  }

  private static double pitch(long[] resolution) {
    return resolution.length == 2 && resolution[0] > 0 && resolution[1] > 0
        ? (double) resolution[1] / resolution[0]
        : 1;
  }
}

package org.likeness.io.tiff;

import ij.util.Tools;
import java.io.IOException;
import java.util.Optional;
import org.likeness.image.Axis;
import org.likeness.image.Calibration;
import org.likeness.image.Hyperstack;
import org.likeness.image.StackPosition;
import org.likeness.io.picture.Calibrations;

/** What ImageJ or OME wrote about a stack in the description of its first page. */
public record TiffDescription(String text) {
  private static final int CENTIMETRE = 3;

  boolean isImageJ() {
    return text.startsWith("ImageJ=");
  }

  /** A value of ImageJ's {@code key=value} lines, or else an attribute of OME's XML. */
  Optional<String> value(String imageJKey, String omeKey) {
    return isImageJ() ? between("\n" + imageJKey + "=", '\n') : between(" " + omeKey + "=\"", '"');
  }

  /** The number of planes that ImageJ stored one after the other. */
  int images() {
    return isImageJ() ? count("images", "") : 1;
  }

  /** ImageJ keeps signed 16-bit values shifted into the unsigned range. */
  boolean isShiftedToUnsigned() {
    return isImageJ() && text.contains("\nc0=-32768.0\nc1=1.0\n");
  }

  /** The stated shape, if it accounts for the planes that the file has. */
  public Hyperstack shape(int planes) {
    int slices = count("slices", "SizeZ");
    int frames = count("frames", "SizeT");
    Hyperstack stated = new Hyperstack(count("channels", "SizeC"), slices, frames);
    // OME counts red, green and blue as channels even where one page holds all three.
    Hyperstack interleaved = new Hyperstack(1, slices, frames);
    if (stated.holds(planes)) {
      return stated;
    }
    return interleaved.holds(planes) ? interleaved : Hyperstack.plain(planes);
  }

  /** The page that holds a plane, given by its index in ImageJ's order. */
  public int page(Hyperstack shape, int index) {
    if (isImageJ()) {
      return index;
    }
    StackPosition plane = shape.at(index + 1);
    String order = between(" DimensionOrder=\"XY", '"').orElse("CZT");
    int page = 0;
    for (int i = order.length() - 1; i >= 0; i--) {
      Axis axis = Axis.valueOf(order.substring(i, i + 1));
      page = page * shape.length(axis) + plane.along(axis) - 1;
    }
    return page;
  }

  Calibration calibration(TiffDirectory tags) throws IOException {
    ij.measure.Calibration stated = new ij.measure.Calibration();
    Optional<String> omeWidth = value("", "PhysicalSizeX");
    Optional<String> unit = value("unit", "PhysicalSizeXUnit");
    if (omeWidth.isPresent()) {
      stated.setUnit(unit.orElse("micron"));
      stated.pixelWidth = positive(omeWidth, 1);
      stated.pixelHeight = positive(value("", "PhysicalSizeY"), stated.pixelWidth);
    } else if (unit.isPresent() || tags.number(TiffDirectory.RESOLUTION_UNIT, 0) == CENTIMETRE) {
      stated.setUnit(unit.orElse("cm").replace("\\u00B5", "µ"));
      stated.pixelWidth = pitch(tags.numbers(TiffDirectory.X_RESOLUTION));
      stated.pixelHeight = pitch(tags.numbers(TiffDirectory.Y_RESOLUTION));
    }
    stated.pixelDepth = positive(value("spacing", "PhysicalSizeZ"), 1);
    stated.frameInterval = positive(value("finterval", "TimeIncrement"), 0);
    value("tunit", "TimeIncrementUnit").ifPresent(stated::setTimeUnit);
    return Calibrations.of(stated);
  }

  private static double pitch(long[] resolution) {
    return resolution.length == 2 && resolution[0] > 0 && resolution[1] > 0
        ? (double) resolution[1] / resolution[0]
        : 1;
  }

  private static double positive(Optional<String> text, double otherwise) {
    return text.map(Tools::parseDouble).filter(value -> value > 0).orElse(otherwise);
  }

  private int count(String imageJKey, String omeKey) {
    return Integer.parseInt(value(imageJKey, omeKey).orElse("1"));
  }

  private Optional<String> between(String before, char after) {
    int found = text.indexOf(before);
    if (found < 0) {
      return Optional.empty();
    }
    int start = found + before.length();
    int end = text.indexOf(after, start);
    return Optional.of(text.substring(start, end < 0 ? text.length() : end).trim());
  }
}

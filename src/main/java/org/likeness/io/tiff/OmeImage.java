package org.likeness.io.tiff;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import ome.units.UNITS;
import ome.units.quantity.Length;
import ome.units.quantity.Time;
import ome.xml.model.OMEModelImpl;
import ome.xml.model.Pixels;
import ome.xml.model.TiffData;
import ome.xml.model.UUID;
import ome.xml.model.enums.EnumerationException;
import ome.xml.model.primitives.NonNegativeInteger;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Calibration;
import org.likeness.image.Hyperstack;
import org.likeness.io.file.PathText;
import org.likeness.io.picture.Calibrations;
import org.w3c.dom.Element;

/**
 * What OME-XML says of one series.
 *
 * @param shape with red, green and blue as channels, even where one page holds all three
 * @param order of the pages, fastest axis first, such as "CZT"
 */
record OmeImage(Hyperstack shape, String order, Calibration calibration, List<Run> runs) {
  /**
   * Pages that follow each other, from the plane at {@code c}, {@code z} and {@code t}.
   *
   * @param file and {@code uuid} are empty where the pages lie beside the XML
   */
  record Run(String file, String uuid, int page, int count, int c, int z, int t) {}

  static OmeImage of(Element element) throws IOException {
    Pixels pixels;
    try {
      pixels = new Pixels(element, new OMEModelImpl());
    } catch (EnumerationException e) {
      throw new IOException("its OME-XML is faulty", e);
    }
    return new OmeImage(
        new Hyperstack(
            pixels.getSizeC().getValue(),
            pixels.getSizeZ().getValue(),
            pixels.getSizeT().getValue()),
        pixels.getDimensionOrder().getValue().substring("XY".length()),
        calibration(pixels),
        pixels.copyTiffDataList().stream().map(OmeImage::run).toList());
  }

  private static Run run(TiffData data) {
    Optional<UUID> file = Optional.ofNullable(data.getUUID());
    return new Run(
        file.map(UUID::getFileName).map(PathText::name).orElse(""),
        file.map(UUID::getValue).orElse("").strip(),
        value(data.getIFD(), 0),
        value(data.getPlaneCount(), data.getIFD() == null ? Integer.MAX_VALUE : 1),
        value(data.getFirstC(), 0) + 1,
        value(data.getFirstZ(), 0) + 1,
        value(data.getFirstT(), 0) + 1);
  }

  private static Calibration calibration(Pixels pixels) {
    Time step = pixels.getTimeIncrement();
    double interval =
        step == null ? 0 : Objects.requireNonNullElse(step.value(UNITS.SECOND), 0).doubleValue();
    return Calibrations.ofMicrons(
        microns(pixels.getPhysicalSizeX()),
        microns(pixels.getPhysicalSizeY()),
        microns(pixels.getPhysicalSizeZ()),
        interval);
  }

  private static double microns(@Nullable Length length) {
    return length == null
        ? 0
        : Objects.requireNonNullElse(length.value(UNITS.MICROMETER), 0).doubleValue();
  }

  private static int value(@Nullable NonNegativeInteger number, int otherwise) {
    return number == null ? otherwise : number.getValue();
  }
}

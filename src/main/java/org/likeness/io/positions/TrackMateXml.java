package org.likeness.io.positions;

import ij.measure.Calibration;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** The spots and tracks that TrackMate saves or exports, without those that its filters hide. */
final class TrackMateXml {
  private final List<TrackMateSpot> spots = new ArrayList<>();
  private final Map<String, String> trackOfSpot = new HashMap<>();
  private @Nullable Set<String> shownTracks;
  private @Nullable Calibration pixel;
  private String unit = "";
  private String track = "";

  private TrackMateXml() {}

  /** A saved session, which states the size of a pixel itself. */
  static Positions readSession(Path file, XMLStreamReader xml) throws XMLStreamException {
    TrackMateXml session = new TrackMateXml();
    while (MarkXml.nextElement(xml)) {
      session.take(xml);
    }
    List<TrackMateSpot> shown = session.shownSpots();
    return picture ->
        TrackMateSpot.rois(
            shown,
            Objects.requireNonNullElseGet(
                session.pixel, () -> LengthUnits.pixelIn(session.unit, picture, file)),
            picture);
  }

  /** The file of Export tracks to XML, whose tracks have no numbers and whose spots no size. */
  static Positions readTracks(Path file, XMLStreamReader xml) throws XMLStreamException {
    String unit = text(xml, "spaceUnits");
    List<TrackMateSpot> spots = new ArrayList<>();
    int track = -1;
    while (MarkXml.nextElement(xml)) {
      if (xml.getLocalName().equals("particle")) {
        track++;
      } else if (xml.getLocalName().equals("detection")) {
        spots.add(
            new TrackMateSpot(
                "",
                Integer.toString(track),
                number(xml, "x"),
                number(xml, "y"),
                number(xml, "z"),
                (int) number(xml, "t"),
                0,
                List.of()));
      }
    }
    return picture -> TrackMateSpot.rois(spots, LengthUnits.pixelIn(unit, picture, file), picture);
  }

  private void take(XMLStreamReader xml) throws XMLStreamException {
    switch (xml.getLocalName()) {
      case "Model" -> unit = text(xml, "spatialunits");
      case "Spot" -> {
        if (!text(xml, "VISIBILITY").startsWith("0")) {
          spots.add(spot(xml));
        }
      }
      case "Track" -> track = text(xml, "TRACK_ID");
      case "Edge" -> {
        trackOfSpot.put(text(xml, "SPOT_SOURCE_ID"), track);
        trackOfSpot.put(text(xml, "SPOT_TARGET_ID"), track);
      }
      case "FilteredTracks" -> shownTracks = new HashSet<>();
      case "TrackID" -> Objects.requireNonNull(shownTracks).add(text(xml, "TRACK_ID"));
      case "ImageData" -> pixel = text(xml, "pixelwidth").isEmpty() ? null : pixel(xml);
      default -> {}
    }
  }

  private List<TrackMateSpot> shownSpots() {
    return spots.stream()
        .map(spot -> spot.inTrack(trackOfSpot.getOrDefault(spot.id(), "")))
        .filter(
            spot ->
                spot.track().isEmpty() || shownTracks == null || shownTracks.contains(spot.track()))
        .toList();
  }

  private static TrackMateSpot spot(XMLStreamReader xml) throws XMLStreamException {
    return new TrackMateSpot(
        text(xml, "ID"),
        "",
        Double.parseDouble(text(xml, "POSITION_X")),
        Double.parseDouble(text(xml, "POSITION_Y")),
        number(xml, "POSITION_Z"),
        (int) number(xml, "FRAME"),
        number(xml, "RADIUS"),
        Arrays.stream(xml.getElementText().split("\\s+"))
            .filter(word -> !word.isEmpty())
            .map(Double::valueOf)
            .toList());
  }

  private static Calibration pixel(XMLStreamReader xml) {
    Calibration pixel = new Calibration();
    pixel.pixelWidth = number(xml, "pixelwidth");
    pixel.pixelHeight =
        number(xml, "pixelheight") > 0 ? number(xml, "pixelheight") : pixel.pixelWidth;
    pixel.pixelDepth = number(xml, "voxeldepth") > 0 ? number(xml, "voxeldepth") : 1;
    return pixel;
  }

  private static double number(XMLStreamReader xml, String attribute) {
    return text(xml, attribute).isEmpty() ? 0 : Double.parseDouble(text(xml, attribute));
  }

  private static String text(XMLStreamReader xml, String attribute) {
    return Objects.requireNonNullElse(xml.getAttributeValue(null, attribute), "");
  }
}

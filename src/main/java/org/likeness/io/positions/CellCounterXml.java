package org.likeness.io.positions;

import ij.gui.Roi;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.likeness.image.Box;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.io.marks.RoiMarks;

/** Cell Counter's markers: points in pixels, whose class is the name of their type. */
final class CellCounterXml {
  private static final class Marker {
    String type = "";
    double x = Double.NaN;
    double y = Double.NaN;
    int plane;
  }

  private CellCounterXml() {}

  static Positions read(XMLStreamReader xml) throws XMLStreamException {
    List<Marker> markers = new ArrayList<>();
    String type = "";
    Marker marker = new Marker();
    while (MarkXml.nextElement(xml)) {
      switch (xml.getLocalName()) {
        case "Type" -> type = "Type " + xml.getElementText().strip();
        case "Name" -> {
          String name = xml.getElementText().strip();
          type = name.isEmpty() ? type : name;
        }
        case "Marker" -> {
          marker = new Marker();
          marker.type = type;
          markers.add(marker);
        }
        case "MarkerX" -> marker.x = Double.parseDouble(xml.getElementText());
        case "MarkerY" -> marker.y = Double.parseDouble(xml.getElementText());
        case "MarkerZ" -> marker.plane = Integer.parseInt(xml.getElementText().strip());
        default -> {}
      }
    }
    if (markers.stream().anyMatch(each -> !Double.isFinite(each.x + each.y))) {
      throw new XMLStreamException("a marker has no place");
    }
    return picture -> picture.fromImageJ(markers.stream().map(CellCounterXml::point).toList());
  }

  private static Roi point(Marker marker) {
    Roi point = RoiMarks.onWholePixels(new Box(marker.x, marker.y, 0, 0));
    point.setPosition(marker.plane);
    point.setProperty(MarkedRoi.CLASS_PROPERTY, marker.type);
    return point;
  }
}

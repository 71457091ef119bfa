package org.likeness.io.positions;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.likeness.io.file.Faults;
import org.likeness.task.LikenessException;

/** Tells by its first element which program wrote an XML file of positions. */
final class MarkXml {
  private MarkXml() {}

  static Positions read(Path file) {
    return new Positions.OfOnePicture(file.toString(), Faults.reading(file, () -> parse(file)));
  }

  /** Moves to the start of the next element, if there is one. */
  static boolean nextElement(XMLStreamReader xml) throws XMLStreamException {
    while (xml.hasNext()) {
      if (xml.next() == XMLStreamReader.START_ELEMENT) {
        return true;
      }
    }
    return false;
  }

  private static Positions parse(Path file) throws IOException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    // A document type could pull in other files.
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      XMLStreamReader xml = factory.createXMLStreamReader(in);
      return switch (nextElement(xml) ? xml.getLocalName() : "") {
        case "CellCounter_Marker_File" -> CellCounterXml.read(xml);
        case "TrackMate" -> TrackMateXml.readSession(file, xml);
        case "Tracks" -> TrackMateXml.readTracks(file, xml);
        default ->
            throw new LikenessException(
                file
                    + " is neither TrackMate's XML nor Cell Counter's. Give one of those, or a CSV.");
      };
    } catch (XMLStreamException e) {
      throw new IOException("it is not well-formed XML", e);
    }
  }
}

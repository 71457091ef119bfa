package org.likeness.io.tiff;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.likeness.image.Hyperstack;
import org.likeness.io.file.ByteSource;
import org.likeness.io.file.PathText;
import org.likeness.io.file.Recent;
import org.likeness.io.tiff.TiffSeries.Place;
import org.likeness.task.LikenessException;
import org.likeness.task.Limits;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** The series of an OME-TIFF. Its XML may describe a set of files, as Micro-Manager's does. */
final class OmeXml {
  private static final Pattern ROOT = Pattern.compile("<(\\w+:)?OME[\\s>]");
  private static final Recent<Description> PARSED = new Recent<>(4);

  /** An XML text; {@code elsewhere} names the file that has the real one, or is empty. */
  private record Description(String uuid, String elsewhere, List<OmeImage> images) {}

  private final TiffFile file;
  private final String name;
  private final String uuid;
  private final boolean isOneFile;

  /** Those with a page in this file. */
  private final List<OmeImage> images;

  private OmeXml(TiffFile file, String uuid, List<OmeImage> all) {
    this.file = file;
    this.name = PathText.name(file.bytes().path());
    this.uuid = uuid;
    isOneFile =
        all.stream()
                .flatMap(image -> image.runs().stream())
                .map(OmeImage.Run::file)
                .distinct()
                .limit(2)
                .count()
            < 2;
    images =
        all.stream()
            .filter(image -> image.runs().isEmpty() || image.runs().stream().anyMatch(this::isHere))
            .toList();
  }

  /** Empty unless the file has OME-XML that describes some of its pages. */
  static Optional<OmeXml> of(TiffFile file) throws IOException {
    String xml = file.first().text(TiffDirectory.DESCRIPTION).trim();
    if (!xml.startsWith("<") || !ROOT.matcher(xml).find()) {
      return Optional.empty();
    }
    Description own = parsed(xml);
    Description full =
        own.elsewhere().isEmpty() ? own : companion(file.bytes().path(), own.elsewhere());
    return Optional.of(new OmeXml(file, own.uuid(), full.images())).filter(ome -> ome.count() > 0);
  }

  int count() {
    return images.size();
  }

  /** Whether a series starts in another file of the folder, and so is read with that one. */
  boolean continues(int index) {
    return images.get(index).runs().stream()
        .findFirst()
        .filter(run -> !isHere(run) && Files.exists(file.bytes().path().resolveSibling(run.file())))
        .isPresent();
  }

  TiffSeries series(int index) throws IOException {
    OmeImage image = images.get(index);
    Hyperstack stated = pagesOf(image);
    Place[] places = places(index, stated);
    int perTimePoint = stated.channels() * stated.slices();
    int known =
        (int)
            IntStream.range(0, places.length)
                .takeWhile(plane -> places[stated.storedIndex(plane, image.order())] != null)
                .count();
    int written = (int) Arrays.stream(places).filter(Objects::nonNull).count();
    // An acquisition that was stopped ends early; a substack may still carry its source's XML.
    if (known < perTimePoint && isOneFile && count() == 1) {
      return TiffSeries.ofPages(file, file.pictures());
    }
    if (known < perTimePoint || written - known >= perTimePoint) {
      throw new IOException("its OME-XML leaves out plane " + (known + 1));
    }
    return new TiffSeries(
        new Hyperstack(stated.channels(), stated.slices(), known / perTimePoint),
        image.calibration(),
        plane -> places[stated.storedIndex(plane, image.order())],
        false);
  }

  /** In the stored order, with null for a plane that was never written. */
  private Place[] places(int index, Hyperstack shape) throws IOException {
    OmeImage image = images.get(index);
    Place[] places = new Place[shape.planes()];
    int before = 0;
    for (int earlier = 0; image.runs().isEmpty() && earlier < index; earlier++) {
      before += pagesOf(images.get(earlier)).planes();
    }
    OmeImage.Run inTurn = new OmeImage.Run("", "", before, places.length, 1, 1, 1);
    for (OmeImage.Run run : image.runs().isEmpty() ? List.of(inTurn) : image.runs()) {
      int first = shape.storedIndex(shape.at(run.c(), run.z(), run.t()).index() - 1, image.order());
      int count = Math.min(run.count(), isHere(run) ? file.count() - run.page() : places.length);
      for (int i = 0; i < count && first + i < places.length; i++) {
        places[first + i] = new Place(isHere(run) ? "" : run.file(), run.page() + i, 0);
      }
    }
    return places;
  }

  private Hyperstack pagesOf(OmeImage image) throws IOException {
    Hyperstack shape = image.shape();
    Limits.checkFrames(name, (long) ((double) shape.channels() * shape.slices() * shape.frames()));
    int page =
        image.runs().stream().filter(this::isHere).findFirst().map(OmeImage.Run::page).orElse(0);
    int channels = Math.max(1, shape.channels() / file.tags(page).samples());
    return new Hyperstack(channels, shape.slices(), shape.frames());
  }

  /** The UUID finds a file that has been renamed. */
  private boolean isHere(OmeImage.Run run) {
    return isOneFile
        || run.file().isEmpty()
        || run.file().equals(name)
        || (!uuid.isEmpty() && run.uuid().equals(uuid));
  }

  private static Description companion(Path tiff, String name) throws IOException {
    Path other = sibling(tiff, name);
    if (PathText.extension(name).startsWith("tif")) {
      try (TiffFile first = new TiffFile(new ByteSource(other))) {
        return parsed(first.first().text(TiffDirectory.DESCRIPTION).trim());
      }
    }
    return parsed(Files.readString(other).trim());
  }

  /** Another file of the set. The XML cannot lead out of the folder. */
  static Path sibling(Path tiff, String name) {
    Path other = tiff.resolveSibling(PathText.name(name.replace('\\', '/')));
    if (!Files.isRegularFile(other)) {
      throw new LikenessException(
          tiff
              + " is one of a set of files, of which "
              + name
              + " is missing. Keep them in one folder, under their first names.");
    }
    return other;
  }

  private static Description parsed(String xml) throws IOException {
    return PARSED.get(xml, () -> describe(root(xml)));
  }

  private static Description describe(Element root) throws IOException {
    List<OmeImage> images = new ArrayList<>();
    for (Element pixels : elements(root, "Pixels")) {
      // Channels and planes say nothing of the layout, and differ between the schema's versions.
      for (Node child = pixels.getFirstChild(); child != null; ) {
        Node next = child.getNextSibling();
        if (!"TiffData".equals(child.getLocalName())) {
          pixels.removeChild(child);
        }
        child = next;
      }
      images.add(OmeImage.of(pixels));
    }
    String elsewhere =
        elements(root, "BinaryOnly").stream()
            .map(only -> only.getAttribute("MetadataFile"))
            .findFirst()
            .orElse("");
    return new Description(root.getAttribute("UUID"), elsewhere, images);
  }

  private static List<Element> elements(Element root, String name) {
    NodeList found = root.getElementsByTagNameNS("*", name);
    return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i)).toList();
  }

  private static Element root(String xml) throws IOException {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      DocumentBuilder parser = factory.newDocumentBuilder();
      parser.setErrorHandler(new DefaultHandler());
      return parser.parse(new InputSource(new StringReader(xml))).getDocumentElement();
    } catch (ParserConfigurationException | SAXException e) {
      throw new IOException("its OME-XML is faulty", e);
    }
  }
}

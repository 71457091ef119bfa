package org.likeness.io.zarr;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.likeness.image.Calibration;
import org.likeness.image.Hyperstack;
import org.likeness.image.Size;
import org.likeness.image.StackPosition;
import org.likeness.io.file.Faults;
import org.likeness.io.file.PathText;
import org.likeness.io.file.Recent;
import org.likeness.io.picture.Calibrations;
import org.likeness.io.picture.SampledPlanes;
import org.likeness.io.picture.Samples;
import org.likeness.task.LikenessException;
import org.likeness.task.Limits;
import org.likeness.task.Text;

/** An image of an OME-Zarr, up to version 0.4, at its full resolution. */
public final class ZarrPlanes implements SampledPlanes {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Recent<List<Path>> COLLECTIONS = new Recent<>(4);
  private static final String AXES = "tczyx";

  private final Path store;
  private final JsonNode pyramid;
  private final ZarrArray array;

  /** The letter of each dimension. */
  private final String axes;

  /** Opens the series with an index from 0. */
  public ZarrPlanes(Path store, int series) throws IOException {
    this.store = store;
    Path image = images(store).get(series);
    pyramid = json(image.resolve(".zattrs")).path("multiscales").path(0);
    Path level = image.resolve(pyramid.path("datasets").path(0).path("path").asText()).normalize();
    if (!level.toAbsolutePath().normalize().startsWith(image.toAbsolutePath().normalize())) {
      throw new IOException("its pixels lie outside it");
    }
    array = new ZarrArray(level, json(level.resolve(".zarray")));
    StringBuilder named = new StringBuilder();
    pyramid.path("axes").forEach(axis -> named.append(letter(axis)));
    axes = named.isEmpty() ? AXES.substring(AXES.length() - array.dimensions()) : named.toString();
    if (axes.chars().distinct().count() != array.dimensions()
        || !axes.matches("(?=.*x)(?=.*y)[tczyx]+")) {
      throw new IOException("its axes are not among t, c, z, y and x");
    }
    Limits.checkPixels(store.toString(), length('x'), length('y'));
    Limits.checkFrames(store.toString(), (long) ((double) length('c') * length('z') * length('t')));
  }

  /** The images of a store: itself, or the fields of a plate, or the members of a collection. */
  public static List<Path> images(Path store) throws IOException {
    if (isImage(store)) {
      return List.of(store);
    }
    List<Path> images = COLLECTIONS.get(Recent.version(store), () -> below(store));
    if (images.isEmpty()) {
      throw new LikenessException(
          store
              + " is no OME-Zarr of version 0.4 or older, or has no image. Save it as version 0.4, or as TIFF.");
    }
    return images;
  }

  @Override
  public Hyperstack shape() {
    return new Hyperstack(length('c'), length('z'), length('t'));
  }

  @Override
  public Size size(int index) {
    return new Size(length('x'), length('y'));
  }

  @Override
  public Calibration calibration() {
    ToDoubleFunction<String> microns = Calibration::microns;
    return Calibrations.ofMicrons(
        step('x', microns),
        step('y', microns),
        step('z', microns),
        step('t', Calibrations::seconds));
  }

  @Override
  public Samples samples(int index, Rectangle region) {
    StackPosition plane = shape().at(index + 1);
    int[] byLetter = {plane.t() - 1, plane.c() - 1, plane.z() - 1, 0, 0};
    int[] position = axes.chars().map(axis -> byLetter[AXES.indexOf(axis)]).toArray();
    return Faults.reading(
        store, () -> array.read(position, axes.indexOf('x'), axes.indexOf('y'), region));
  }

  private int length(char axis) {
    return array.length(axes.indexOf(axis));
  }

  /** The scale of the level, times that of the whole pyramid, in the unit of {@code units}. */
  private double step(char axis, ToDoubleFunction<String> units) {
    int dimension = axes.indexOf(axis);
    double step = units.applyAsDouble(pyramid.path("axes").path(dimension).path("unit").asText());
    for (JsonNode holder : List.of(pyramid.path("datasets").path(0), pyramid)) {
      for (JsonNode transformation : holder.path("coordinateTransformations")) {
        step *= transformation.path("scale").path(dimension).asDouble(1);
      }
    }
    return step;
  }

  /** Version 0.3 gives only a name. */
  private static String letter(JsonNode axis) {
    return switch (axis.path("type").asText()) {
      case "time" -> "t";
      case "channel" -> "c";
      default -> (axis.isTextual() ? axis : axis.path("name")).asText().toLowerCase(Locale.ROOT);
    };
  }

  private static List<Path> below(Path group) throws IOException {
    if (isImage(group)) {
      return List.of(group);
    }
    List<Path> images = new ArrayList<>();
    try (Stream<Path> entries = Files.list(group)) {
      for (Path entry :
          entries.sorted(Comparator.comparing(PathText::name, Text.NATURAL_ORDER)).toList()) {
        if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
            && !Files.exists(entry.resolve(".zarray"))) {
          images.addAll(below(entry));
        }
      }
    }
    return images;
  }

  private static boolean isImage(Path group) throws IOException {
    return json(group.resolve(".zattrs")).has("multiscales");
  }

  private static JsonNode json(Path file) throws IOException {
    try {
      return Files.exists(file)
          ? JSON.readTree(Files.readAllBytes(file))
          : MissingNode.getInstance();
    } catch (JacksonException e) {
      throw new IOException("its " + PathText.name(file) + " is faulty", e);
    }
  }
}

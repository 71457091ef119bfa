package org.likeness.io.tiff;

import java.io.EOFException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.likeness.image.Calibration;
import org.likeness.image.Hyperstack;
import org.likeness.task.Limits;

/**
 * One stack of a TIFF file, as the program that wrote the file describes it.
 *
 * @param shape of its pages, each of which may hold several channels
 * @param places where each page lies, in ImageJ's order
 * @param isImageJStack whether ImageJ's own opener reads it
 */
record TiffSeries(
    Hyperstack shape, Calibration calibration, IntFunction<Place> places, boolean isImageJStack) {
  /** MetaMorph's list of the planes that follow the only page of an STK file. */
  private static final int METAMORPH_PLANES = 33629;

  /**
   * A page, or a plane with no tags of its own that lies {@code shift} bytes after one.
   *
   * @param file the name of another file in the folder; empty for the one that was opened
   */
  record Place(String file, int page, long shift) {}

  /** The series with an index from 0. */
  static TiffSeries of(TiffFile file, int index) throws IOException {
    Optional<OmeXml> ome = OmeXml.of(file);
    if (ome.isPresent()) {
      return ome.get().series(index);
    }
    TiffDirectory first = file.first();
    if (first.has(Lsm.TAG)) {
      return new Lsm(file).series(index);
    }
    TiffDescription description = TiffDescription.of(first);
    long run = description.isImageJ() ? description.images() : first.count(METAMORPH_PLANES);
    Limits.checkFrames(file.bytes().path().toString(), run);
    Optional<Segments> data =
        run > 0 ? new TiffPage(file.bytes(), first, null).segments() : Optional.empty();
    if (data.isPresent() && (!description.isImageJ() || isImageJRun(first, data.get(), run))) {
      long step = data.get().extent();
      file.bytes().require(first.offsets()[0], run * step);
      return new TiffSeries(
          description.shape((int) run),
          description.calibration(first),
          plane -> new Place("", 0, plane * step),
          description.isImageJ());
    }
    List<Integer> pages = file.pictures();
    if (pages.size() < run) {
      throw new EOFException();
    }
    return ofPages(file, pages);
  }

  /** These pages, in the shape that the description gives them. */
  static TiffSeries ofPages(TiffFile file, List<Integer> pages) throws IOException {
    TiffDescription description = TiffDescription.of(file.first());
    Hyperstack shape = description.shape(pages.size());
    String order = description.order();
    return new TiffSeries(
        shape,
        description.calibration(file.tags(pages.get(0))),
        plane -> new Place("", pages.get(shape.storedIndex(plane, order)), 0),
        false);
  }

  /**
   * ImageJ's planes follow the first one directly, and beyond 4 GB have no tags at all. Other
   * programs keep its description when they rewrite a stack in their own layout.
   */
  private static boolean isImageJRun(TiffDirectory first, Segments data, long images)
      throws IOException {
    if (!data.isOneRun() || first.next() == 0) {
      return data.isOneRun();
    }
    return images > 1 && first.at(first.next()).offsets()[0] == first.offsets()[0] + data.extent();
  }
}

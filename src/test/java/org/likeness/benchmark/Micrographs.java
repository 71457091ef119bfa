package org.likeness.benchmark;

import ij.ImagePlus;
import ij.ImageStack;
import ij.process.FloatProcessor;
import ij.process.ImageProcessor;
import ij.process.ShortProcessor;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.likeness.image.Box;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Resampler;
import org.likeness.image.Size;
import org.likeness.io.picture.ImageWriter;
import org.likeness.io.picture.LazyStack;
import org.likeness.io.picture.Processors;
import org.likeness.sample.CellField;
import org.likeness.sample.Kind;
import org.likeness.sample.Specimens;
import org.likeness.task.AtomicFile;
import org.likeness.task.Task;
import org.likeness.testing.Nuclei;

/** Draws the benchmark's synthetic microscope images. */
final class Micrographs {
  private static final long SEED = 8;
  private static final int TILE_SIDE = 512;
  private static final int CELLS_A_TILE = 110;
  private static final int CELL_BOX = 32;

  private Micrographs() {}

  static void specimens(Path folder, int each, int frames) {
    Specimens specimens = new Specimens(SEED, 64, frames);
    for (Kind kind : Kind.known()) {
      Task.silent()
          .forEach(
              "Drawing",
              each,
              i ->
                  ImageWriter.writeTiff(
                      folder.resolve(kind.label() + "/" + i + ".tif"),
                      new ImagePlus("", specimens.stack(kind, i))));
    }
  }

  static void stack(Path file, int side, int slices) {
    ImageProcessor tile = tile(SEED).image().getProcessor();
    ImageWriter.writeTiff(
        file, new ImagePlus("", new LazyStack(slices, slice -> repeat(tile, side, 3 * slice))));
  }

  static void field(Path file, int side) {
    ImageWriter.writeTiff(
        file, new ImagePlus("", repeat(tile(SEED).image().getProcessor(), side, 0)));
  }

  /** Cut from other fields than the one that is searched. */
  static void cells(Path file, int count) {
    ImageStack cells = new ImageStack(CELL_BOX, CELL_BOX);
    for (long seed = SEED + 1; cells.size() < count; seed++) {
      CellField field = tile(seed);
      Frame picture = Processors.toFrame(field.image().getProcessor());
      field.centres().stream()
          .limit(count - cells.size())
          .map(
              centre ->
                  Resampler.cut(
                      picture,
                      Box.around(centre.getX(), centre.getY(), CELL_BOX, CELL_BOX),
                      new Size(CELL_BOX, CELL_BOX)))
          .forEach(cell -> cells.addSlice(Processors.toProcessor(cell).convertToByte(false)));
    }
    ImageWriter.writeTiff(file, new ImagePlus("", cells));
  }

  /** Writes image.tif, labels.tif and classes.csv. */
  static void nuclei(Path folder, int across) {
    FrameSource field = new Nuclei(Nuclei.Difference.SIZE, across, SEED + across).source();
    ImageStack channels = new ImageStack();
    try (FrameReader frames = field.open()) {
      Frame picture = frames.read(0);
      for (int channel = 0; channel < picture.channels(); channel++) {
        channels.addSlice(
            new FloatProcessor(picture.width(), picture.height(), picture.plane(channel))
                .convertToShort(false));
      }
    }
    ImagePlus image = new ImagePlus("", channels);
    image.setDimensions(channels.size(), 1, 1);
    ImageProcessor labels = new ShortProcessor(image.getWidth(), image.getHeight());
    StringBuilder classes = new StringBuilder("object,label\n");
    for (Mark mark : field.marks()) {
      Box box = mark.box();
      for (int y = (int) box.y(); y < box.y() + box.height(); y++) {
        for (int x = (int) box.x(); x < box.x() + box.width(); x++) {
          labels.set(x, y, mark.mask().orElseThrow().contains(x, y) ? mark.track() + 1 : 0);
        }
      }
      classes.append(mark.track() + 1).append(',').append(Nuclei.label(mark.track())).append('\n');
    }
    ImageWriter.writeTiff(folder.resolve("image.tif"), image);
    ImageWriter.writeTiff(folder.resolve("labels.tif"), new ImagePlus("", labels));
    AtomicFile.write(
        folder.resolve("classes.csv"),
        out -> out.write(classes.toString().getBytes(StandardCharsets.UTF_8)));
  }

  private static CellField tile(long seed) {
    return CellField.draw(seed, new Size(TILE_SIDE, TILE_SIDE), CELLS_A_TILE);
  }

  private static ImageProcessor repeat(ImageProcessor tile, int side, int shift) {
    ImageProcessor whole = tile.createProcessor(side, side);
    for (int y = 0; y < side; y += TILE_SIDE) {
      for (int x = -shift; x < side; x += TILE_SIDE) {
        whole.insert(tile, x, y);
      }
    }
    return whole;
  }
}

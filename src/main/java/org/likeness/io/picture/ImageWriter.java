package org.likeness.io.picture;

import ij.ImagePlus;
import ij.ImageStack;
import ij.VirtualStack;
import ij.gui.Overlay;
import ij.io.FileInfo;
import ij.io.FileSaver;
import ij.io.RoiEncoder;
import ij.io.TiffEncoder;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.likeness.task.AtomicFile;

/** Writes pictures, each whole or not at all. */
public final class ImageWriter {
  private ImageWriter() {}

  /**
   * Writes an ImageJ TIFF with the image's calibration, shape, slice labels and overlay. The slices
   * of a virtual stack, such as a {@link LazyStack}, are asked for one at a time, in order.
   */
  public static void writeTiff(Path file, ImagePlus image) {
    FileInfo info = image.getFileInfo();
    ImageStack stack = image.getImageStack();
    if (stack instanceof VirtualStack virtual && stack.size() > 1) {
      info.virtualStack = virtual;
    }
    info.sliceLabels =
        IntStream.rangeClosed(1, stack.size())
            .mapToObj(stack::getSliceLabel)
            .toArray(String[]::new);
    info.description = new FileSaver(image).getDescriptionString();
    info.info = image.getInfoProperty();
    Overlay overlay = image.getOverlay();
    if (overlay != null && overlay.size() > 0) {
      info.overlay =
          Arrays.stream(overlay.toArray()).map(RoiEncoder::saveAsByteArray).toArray(byte[][]::new);
    }
    AtomicFile.write(file, out -> new TiffEncoder(info).write(out));
  }

  /** Writes a picture as PNG. */
  public static void writePng(Path file, BufferedImage picture) {
    AtomicFile.write(file, out -> out.write(png(picture)));
  }

  /** The bytes of a PNG file, for embedding in a page. */
  public static byte[] png(BufferedImage picture) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(picture, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}

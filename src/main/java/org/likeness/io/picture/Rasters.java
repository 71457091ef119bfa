package org.likeness.io.picture;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.util.Arrays;
import java.util.Optional;
import javax.imageio.ImageTypeSpecifier;
import org.likeness.image.ByteFrame;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;

/** Makes frames of decoded pictures. What is transparent is shown on white, as in ImageJ. */
public final class Rasters {
  private static final ImageTypeSpecifier FRAME_LAYOUT =
      ImageTypeSpecifier.createInterleaved(
          ColorSpace.getInstance(ColorSpace.CS_sRGB),
          new int[] {0, 1, 2},
          DataBuffer.TYPE_BYTE,
          false,
          false);

  private Rasters() {}

  /** A picture whose samples lie as a frame's do, so that {@link #toFrame} need not copy them. */
  static BufferedImage blankColour(int width, int height) {
    return FRAME_LAYOUT.createBufferedImage(width, height);
  }

  public static Frame toFrame(BufferedImage image) {
    int width = image.getWidth();
    int height = image.getHeight();
    ColorModel model = image.getColorModel();
    Raster raster = image.getRaster();
    boolean bytes = raster.getTransferType() == DataBuffer.TYPE_BYTE;
    if (model instanceof IndexColorModel indexed && hasPalette(image)) {
      return ColourTable.of(indexed).applyUnlessFalseColour(width, height, elements(raster));
    }
    int space = model.getColorSpace().getType();
    // Samples are taken as stored where possible: Java's conversion would bend grey by a gamma.
    if (model instanceof ComponentColorModel
        && (space == ColorSpace.TYPE_GRAY || space == ColorSpace.TYPE_RGB)) {
      int channels = model.getNumColorComponents();
      if (bytes && raster.getNumBands() == channels) {
        return new ByteFrame(width, height, channels, elements(raster));
      }
      float[][] planes = new float[channels][];
      Arrays.setAll(planes, channel -> band(raster, channel));
      if (model.hasAlpha()) {
        blendWithWhite(planes, band(raster, channels), model);
      }
      return new FloatFrame(width, height, planes);
    }
    int[] packed = image.getRGB(0, 0, width, height, null, 0, width);
    Arrays.setAll(packed, i -> overWhite(packed[i]));
    return unpack(width, height, packed);
  }

  /** The indices of a picture that has a palette. */
  public static Optional<Frame> indices(BufferedImage image) {
    return hasPalette(image)
        ? Optional.of(
            new ByteFrame(image.getWidth(), image.getHeight(), 1, elements(image.getRaster())))
        : Optional.empty();
  }

  private static boolean hasPalette(BufferedImage image) {
    Raster raster = image.getRaster();
    return image.getColorModel() instanceof IndexColorModel
        && raster.getTransferType() == DataBuffer.TYPE_BYTE
        && raster.getNumBands() == 1;
  }

  /** A colour frame of pixels given as 0xRRGGBB. */
  static ByteFrame unpack(int width, int height, int[] packed) {
    byte[] samples = new byte[3 * packed.length];
    for (int i = 0; i < packed.length; i++) {
      samples[3 * i] = (byte) (packed[i] >> 16);
      samples[3 * i + 1] = (byte) (packed[i] >> 8);
      samples[3 * i + 2] = (byte) packed[i];
    }
    return new ByteFrame(width, height, 3, samples);
  }

  static int overWhite(int argb) {
    int alpha = argb >>> 24;
    int rgb = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      rgb |= (255 - (255 - ((argb >> shift) & 0xff)) * alpha / 255) << shift;
    }
    return rgb;
  }

  private static byte[] elements(Raster raster) {
    if (raster.getParent() == null
        && raster
            .getSampleModel()
            .equals(FRAME_LAYOUT.getSampleModel(raster.getWidth(), raster.getHeight()))) {
      return ((DataBufferByte) raster.getDataBuffer()).getData();
    }
    return (byte[]) raster.getDataElements(0, 0, raster.getWidth(), raster.getHeight(), null);
  }

  public static float[] band(Raster raster, int band) {
    return raster.getSamples(0, 0, raster.getWidth(), raster.getHeight(), band, (float[]) null);
  }

  private static void blendWithWhite(float[][] planes, float[] alpha, ColorModel model) {
    boolean fractions = model.getTransferType() >= DataBuffer.TYPE_FLOAT;
    float white = fractions ? 1 : (1L << model.getComponentSize(0)) - 1;
    for (float[] plane : planes) {
      for (int i = 0; i < plane.length; i++) {
        float own = model.isAlphaPremultiplied() ? plane[i] : plane[i] * (alpha[i] / white);
        plane[i] = own + (white - alpha[i]);
      }
    }
  }
}

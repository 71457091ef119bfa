package org.likeness.window.canvas;

import ij.ImagePlus;
import ij.process.ColorProcessor;
import ij.process.ImageProcessor;
import ij.process.LUT;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.likeness.image.Hyperstack;

/** All channels of one plane, with the colours and contrast that ImageJ shows them in. */
public final class ShownPlane {
  private static final int WHITE = 255;

  private final List<ImageProcessor> channels = new ArrayList<>();
  private final List<LUT> tables = new ArrayList<>();
  private final Hyperstack shape;

  /**
   * How the user wants it shown.
   *
   * @param channel the one to show in grey, from 1; 0 for all in their colours
   * @param gain what multiplies the brightness
   */
  public record Look(int channel, double gain) {}

  /** Reads the plane of an image that is nearest to a place. */
  public ShownPlane(ImagePlus image, PlaneId place) {
    shape = new Hyperstack(image.getNChannels(), image.getNSlices(), image.getNFrames());
    LUT[] shown = image.getLuts();
    for (int c = 1; c <= shape.channels(); c++) {
      ImageProcessor channel =
          image.getImageStack().getProcessor(image.getStackIndex(c, place.z(), place.t()));
      LUT table = shown.length == 0 ? grey() : (LUT) shown[Math.min(c, shown.length) - 1].clone();
      if (image.getWindow() == null && image.getBitDepth() != 24) {
        channel.resetMinAndMax();
        table.min = channel.getMin();
        table.max = channel.getMax();
      }
      channels.add(channel);
      tables.add(table);
    }
  }

  /** That of the whole image. */
  public Hyperstack shape() {
    return shape;
  }

  public Rectangle bounds() {
    return new Rectangle(channels.get(0).getWidth(), channels.get(0).getHeight());
  }

  /** Draws the part that falls within the clip. The cost follows the screen, not the image. */
  public void draw(Graphics2D canvas, Rectangle2D region, AffineTransform toScreen, Look look) {
    Rectangle part = region.getBounds().intersection(bounds());
    if (part.isEmpty()) {
      return;
    }
    int step = (int) Math.max(1, 1 / toScreen.getScaleX());
    int width = (part.width + step - 1) / step;
    int height = (part.height + step - 1) / step;
    BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    int[] pixels = ((DataBufferInt) picture.getRaster().getDataBuffer()).getData();
    int only = look.channel() <= channels.size() ? look.channel() : 0;
    for (int c = 0; c < channels.size(); c++) {
      if (only == 0 || only == c + 1) {
        IntBinaryOperator colours = colours(c, only > 0, look.gain());
        for (int i = 0; i < pixels.length; i++) {
          int colour = colours.applyAsInt(part.x + i % width * step, part.y + i / width * step);
          pixels[i] = mapParts(pixels[i], colour, Integer::sum);
        }
      }
    }
    AffineTransform placed = new AffineTransform(toScreen);
    placed.translate(part.x, part.y);
    placed.scale(step, step);
    canvas.drawImage(picture, placed, null);
  }

  private IntBinaryOperator colours(int index, boolean inGrey, double gain) {
    ImageProcessor channel = channels.get(index);
    if (channel instanceof ColorProcessor) {
      return (x, y) -> mapParts(channel.get(x, y), 0, (part, none) -> (int) (gain * part));
    }
    LUT table = tables.get(index);
    int[] colours = new int[WHITE + 1];
    (inGrey ? grey() : table).getRGBs(colours);
    double scale = gain * WHITE / (table.max - table.min);
    return (x, y) ->
        colours[Math.max(0, Math.min(WHITE, (int) ((channel.getf(x, y) - table.min) * scale)))];
  }

  private static int mapParts(int one, int other, IntBinaryOperator join) {
    int joined = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      joined |=
          Math.min(WHITE, join.applyAsInt((one >> shift) & WHITE, (other >> shift) & WHITE))
              << shift;
    }
    return joined;
  }

  private static LUT grey() {
    return LUT.createLutFromColor(Color.WHITE);
  }
}

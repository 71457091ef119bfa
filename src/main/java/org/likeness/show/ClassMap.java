package org.likeness.show;

import ij.ImagePlus;
import ij.gui.Roi;
import ij.measure.Calibration;
import ij.process.ByteProcessor;
import ij.process.ImageProcessor;
import ij.process.ShortProcessor;
import java.awt.Point;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.likeness.image.Axis;
import org.likeness.image.Box;
import org.likeness.image.Mask;
import org.likeness.image.StackPosition;
import org.likeness.io.ImageSource;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.io.picture.LazyStack;

/** A label image in which each object has the number of its class, from 1, and the rest is 0. */
public final class ClassMap {
  private static final int LEVELS = 256;

  private record Patch(MarkedRoi roi, int value) {}

  private final Classes classes;

  public ClassMap(Classes classes) {
    this.classes = classes;
  }

  /** What the values mean: "1 colony, 2 unknown". */
  public String legend() {
    return IntStream.range(0, classes.names().size())
        .mapToObj(i -> (i + 1) + " " + classes.names().get(i))
        .collect(Collectors.joining(", "));
  }

  /** The map, with the source's size, slices and calibration. A plane is drawn when it is read. */
  public ImagePlus of(ImageSource source, List<ClassifiedObject> objects) {
    ImagePlus image = source.image();
    int channels = source.traversal().axis() == Axis.C ? image.getNChannels() : 1;
    Map<Integer, List<Patch>> byPlane = new HashMap<>();
    for (ClassifiedObject object : objects) {
      int value = 1 + classes.indexOf(object.recognition().verdict());
      for (int step = 0; step < object.rois().size(); step++) {
        StackPosition at = object.source().position(object.recognition().path().get(step).frame());
        int plane =
            ((at.t() - 1) * image.getNSlices() + at.z() - 1) * channels + (at.c() - 1) % channels;
        byPlane
            .computeIfAbsent(plane, key -> new ArrayList<>())
            .add(new Patch(object.rois().get(step), value));
      }
    }
    int planes = channels * image.getNSlices() * image.getNFrames();
    ImagePlus map =
        new ImagePlus(
            image.getShortTitle() + "-classes",
            new LazyStack(planes, plane -> draw(image, byPlane.getOrDefault(plane, List.of()))));
    map.setDimensions(channels, image.getNSlices(), image.getNFrames());
    map.setOpenAsHyperStack(map.getNDimensions() > 3);
    Calibration calibration = image.getCalibration().copy();
    calibration.disableDensityCalibration();
    map.setCalibration(calibration);
    map.setProperty("Info", "Classes: " + legend());
    return map;
  }

  private ImageProcessor draw(ImagePlus image, List<Patch> patches) {
    ImageProcessor plane =
        classes.names().size() < LEVELS
            ? new ByteProcessor(
                image.getWidth(),
                image.getHeight(),
                new byte[image.getWidth() * image.getHeight()],
                colours())
            : new ShortProcessor(image.getWidth(), image.getHeight());
    for (Patch patch : patches) {
      patch
          .roi
          .mark()
          .mask()
          .ifPresentOrElse(
              mask -> fill(plane, mask, patch.value),
              () -> fill(plane, patch.roi.roi(), patch.value));
    }
    return plane;
  }

  private static void fill(ImageProcessor plane, Mask mask, int value) {
    Box bounds = mask.bounds();
    for (int y = (int) bounds.y(); y < bounds.y() + bounds.height(); y++) {
      for (int x = (int) bounds.x(); x < bounds.x() + bounds.width(); x++) {
        if (mask.contains(x, y)) {
          plane.putPixel(x, y, value);
        }
      }
    }
  }

  private static void fill(ImageProcessor plane, Roi roi, int value) {
    for (Point pixel : roi) {
      plane.putPixel(pixel.x, pixel.y, value);
    }
  }

  private IndexColorModel colours() {
    int[] colours =
        IntStream.range(0, LEVELS).map(i -> i == 0 ? 0 : classes.colour(i - 1).getRGB()).toArray();
    return new IndexColorModel(Byte.SIZE, LEVELS, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
  }
}

package org.likeness.io.marks;

import ij.ImagePlus;
import ij.ImageStack;
import ij.gui.PolygonRoi;
import ij.gui.Roi;
import ij.plugin.filter.ThresholdToSelection;
import ij.process.ByteProcessor;
import ij.process.FloatProcessor;
import ij.process.FloodFiller;
import ij.process.ImageProcessor;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.likeness.task.LikenessException;

/** Outlines the objects of an image in which each has its own value, on a background of 0. */
public final class LabelImage {
  private LabelImage() {}

  /**
   * One ROI for each value of each slice, in order of slice and value. The value is its {@link
   * MarkedRoi#TRACK_PROPERTY}. In a mask, with one value besides 0, each connected area is one.
   */
  public static List<Roi> rois(ImagePlus labels) {
    if (labels.getBitDepth() == 24) {
      throw new LikenessException(
          labels.getTitle()
              + " is in colour. Give a label image of 8, 16 or 32 bits, with one value for each object.");
    }
    List<Roi> rois = new ArrayList<>();
    ImageStack stack = labels.getImageStack();
    boolean isMask = isMask(stack);
    for (int slice = 1; slice <= stack.size(); slice++) {
      ImageProcessor plane =
          isMask ? numberAreas(stack.getProcessor(slice)) : stack.getProcessor(slice);
      for (Map.Entry<Float, Rectangle> object : bounds(plane).entrySet()) {
        Roi roi = outline(plane, object.getKey(), object.getValue());
        if (!isMask) {
          roi.setProperty(MarkedRoi.TRACK_PROPERTY, Long.toString(object.getKey().longValue()));
        }
        place(roi, labels, slice);
        rois.add(roi);
      }
    }
    return rois;
  }

  private static boolean isMask(ImageStack stack) {
    Set<Float> values = new HashSet<>();
    for (int slice = 1; slice <= stack.size() && values.size() <= 1; slice++) {
      values.addAll(bounds(stack.getProcessor(slice)).keySet());
    }
    return values.size() <= 1;
  }

  private static void place(Roi roi, ImagePlus labels, int slice) {
    if (labels.getStackSize() > 1) {
      // By Z and T, since the image that the labels belong to may have more channels.
      int[] position = labels.convertIndexToPosition(slice);
      roi.setPosition(0, position[1], position[2]);
    }
  }

  private static SortedMap<Float, Rectangle> bounds(ImageProcessor plane) {
    SortedMap<Float, Rectangle> bounds = new TreeMap<>();
    for (int y = 0; y < plane.getHeight(); y++) {
      int start = 0;
      for (int x = 1; x <= plane.getWidth(); x++) {
        float value = plane.getf(start, y);
        if (x == plane.getWidth() || plane.getf(x, y) != value) {
          if (value > 0) {
            bounds.merge(value, new Rectangle(start, y, x - start, 1), Rectangle::union);
          }
          start = x;
        }
      }
    }
    return bounds;
  }

  private static ImageProcessor numberAreas(ImageProcessor mask) {
    ImageProcessor numbered = new FloatProcessor(mask.getWidth(), mask.getHeight());
    for (int i = 0; i < mask.getPixelCount(); i++) {
      numbered.setf(i, mask.getf(i) > 0 ? -1 : 0);
    }
    FloodFiller filler = new FloodFiller(numbered);
    int areas = 0;
    for (int i = 0; i < mask.getPixelCount(); i++) {
      if (numbered.getf(i) < 0) {
        numbered.setValue(++areas);
        filler.fill8(i % mask.getWidth(), i / mask.getWidth());
      }
    }
    return numbered;
  }

  private static Roi outline(ImageProcessor plane, float value, Rectangle bounds) {
    ImageProcessor mask = new ByteProcessor(bounds.width, bounds.height);
    for (int y = 0; y < bounds.height; y++) {
      for (int x = 0; x < bounds.width; x++) {
        mask.set(x, y, plane.getf(bounds.x + x, bounds.y + y) == value ? 255 : 0);
      }
    }
    mask.setThreshold(255, 255, ImageProcessor.NO_LUT_UPDATE);
    Roi roi = new ThresholdToSelection().convert(mask);
    roi.setLocation(bounds.x, bounds.y);
    // A plain rectangle would be taken for a box round the object, and not for its outline.
    return roi.getType() == Roi.RECTANGLE ? new PolygonRoi(roi.getPolygon(), Roi.TRACED_ROI) : roi;
  }
}

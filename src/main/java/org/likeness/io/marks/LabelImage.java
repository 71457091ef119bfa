package org.likeness.io.marks;

import ij.ImagePlus;
import ij.gui.PolygonRoi;
import ij.gui.Roi;
import ij.plugin.filter.ThresholdToSelection;
import ij.process.ByteProcessor;
import ij.process.ImageProcessor;
import java.util.List;
import net.imglib2.view.Views;
import org.likeness.image.Hyperstack;
import org.likeness.image.Labels;
import org.likeness.image.Mask;
import org.likeness.image.Planes;
import org.likeness.image.StackPosition;
import org.likeness.io.picture.ImagePlanes;
import org.likeness.task.LikenessException;

/** Outlines the objects of an image in which each has its own value, on a background of 0. */
public final class LabelImage {
  private LabelImage() {}

  /**
   * One ROI for each value of each slice, in order of slice and value. The value is its {@link
   * MarkedRoi#TRACK_PROPERTY}. In a mask, with one value besides 0, each connected area is one.
   */
  public static List<Roi> rois(ImagePlus labels) {
    Planes planes = new ImagePlanes(labels);
    return areas(labels.getTitle(), planes).stream()
        .map(area -> roi(area, planes.shape(), true))
        .toList();
  }

  /** The objects of each plane. A picture in colour is refused. */
  public static List<Labels.Area> areas(String title, Planes labels) {
    if (labels.stored(0).dimension(2) > 1) {
      throw new LikenessException(
          title
              + " is in colour. Give a label image of 8 to 64 bits, with one value for each object.");
    }
    return Labels.areas(labels.count(), i -> Views.hyperSlice(labels.stored(i), 2, 0));
  }

  /** {@code tracked} says whether the area's value means the same object on the other planes. */
  public static Roi roi(Labels.Area area, Hyperstack shape, boolean tracked) {
    Roi roi = outline(area.mask());
    String property = tracked ? MarkedRoi.TRACK_PROPERTY : MarkedRoi.OBJECT_PROPERTY;
    area.value().ifPresent(value -> roi.setProperty(property, Long.toString(value)));
    if (shape.planes() > 1) {
      // By Z and T, since the image that the labels belong to may have more channels.
      StackPosition plane = shape.at(area.plane() + 1);
      roi.setPosition(0, plane.z(), plane.t());
    }
    return roi;
  }

  private static Roi outline(Mask mask) {
    int left = (int) mask.bounds().x();
    int top = (int) mask.bounds().y();
    ImageProcessor inside =
        new ByteProcessor((int) mask.bounds().width(), (int) mask.bounds().height());
    for (int y = 0; y < inside.getHeight(); y++) {
      for (int x = 0; x < inside.getWidth(); x++) {
        inside.set(x, y, mask.contains(left + x, top + y) ? 255 : 0);
      }
    }
    inside.setThreshold(255, 255, ImageProcessor.NO_LUT_UPDATE);
    Roi roi = new ThresholdToSelection().convert(inside);
    roi.setLocation(left, top);
    // A plain rectangle would be taken for a box round the object, and not for its outline.
    return roi.getType() == Roi.RECTANGLE ? new PolygonRoi(roi.getPolygon(), Roi.TRACED_ROI) : roi;
  }
}

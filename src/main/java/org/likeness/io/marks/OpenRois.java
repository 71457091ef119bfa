package org.likeness.io.marks;

import ij.ImagePlus;
import ij.gui.Roi;
import ij.plugin.frame.RoiManager;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.likeness.task.LikenessException;
import org.likeness.task.UsageException;

/** The ROIs that a user has made in a running ImageJ. */
public final class OpenRois {
  private OpenRois() {}

  /** See {@link ImageSource#rois}. */
  public static List<Roi> of(ImagePlus image, String source) {
    Roi selected = image.getRoi();
    List<Roi> selection = objects(selected == null ? new Roi[0] : new Roi[] {selected});
    List<Roi> overlay =
        objects(image.getOverlay() == null ? new Roi[0] : image.getOverlay().toArray());
    return switch (source.toLowerCase(Locale.ROOT)) {
      case "selection" -> required(selection, image.getTitle() + " has no selection. Draw one.");
      case "overlay" ->
          required(
              overlay,
              image.getTitle()
                  + " has no ROIs in its overlay. Add them with Image > Overlay > Add Selection.");
      case "manager" -> ofManager();
      default ->
          Stream.of(overlay, managed())
              .filter(
                  rois ->
                      !rois.isEmpty()
                          && (selection.isEmpty()
                              || rois.stream()
                                  .anyMatch(
                                      roi -> roi.getBounds().equals(selection.get(0).getBounds()))))
              .findFirst()
              .orElse(selection);
    };
  }

  /** Whether an image has a selection that marks something less than all of it. */
  public static boolean hasSelectedObject(ImagePlus image) {
    Roi selected = image.getRoi();
    return selected != null
        && RoiMarks.marksAnObject(selected)
        && !(selected.getType() == Roi.RECTANGLE
            && selected.getBounds().equals(new Rectangle(image.getWidth(), image.getHeight())));
  }

  /** Whether a ROI is an image's selection, and names no plane. */
  @SuppressWarnings("ReferenceEquality") // Roi.equals compares only the outline.
  public static boolean isLooseSelection(Roi roi, ImagePlus image) {
    return roi == image.getRoi() && roi.getPosition() == 0 && !roi.hasHyperStackPosition();
  }

  /** A copy of a ROI on the plane that an image shows. */
  public static Roi whereShown(Roi roi, ImagePlus image) {
    Roi copy = (Roi) roi.clone();
    copy.setPosition(image.getCurrentSlice());
    return copy;
  }

  public static List<Roi> ofManager() {
    if (GraphicsEnvironment.isHeadless()) {
      throw new UsageException(
          "The ROI Manager needs a display. Give overlay, selection or a ROI zip as positions.");
    }
    return required(
        managed(),
        "The ROI Manager is closed or empty. Add ROIs to it, or give a ROI zip as positions.");
  }

  private static List<Roi> managed() {
    // In batch mode, asking for the manager makes one, and it is a window.
    RoiManager manager = GraphicsEnvironment.isHeadless() ? null : RoiManager.getInstance();
    return manager == null ? List.of() : objects(manager.getRoisAsArray());
  }

  private static List<Roi> objects(Roi[] rois) {
    return Arrays.stream(rois).filter(RoiMarks::marksAnObject).toList();
  }

  private static List<Roi> required(List<Roi> rois, String refusal) {
    if (rois.isEmpty()) {
      throw new LikenessException(refusal);
    }
    return rois;
  }
}

package org.likeness.io;

import ij.ImagePlus;
import ij.gui.Roi;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.likeness.image.Axis;
import org.likeness.image.FrameReader;
import org.likeness.image.Mark;
import org.likeness.image.Slicing;
import org.likeness.image.StackPosition;
import org.likeness.image.Traversal;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.io.marks.MarkedSource;
import org.likeness.io.marks.OpenRois;
import org.likeness.io.marks.RoiMarks;
import org.likeness.io.marks.RoiPlanes;
import org.likeness.io.picture.ImagePlanes;
import org.likeness.io.positions.LabelPositions;
import org.likeness.io.positions.MarkedPicture;
import org.likeness.io.positions.Positions;
import org.likeness.task.Limits;
import org.likeness.task.PublicApi;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/** An open image as a sequence. Reading it changes nothing about the image. */
@PublicApi
public final class ImageSource implements MarkedSource {
  private final ImagePlus image;
  private final Traversal traversal;
  private final Supplier<List<Roi>> rois;

  private ImageSource(ImagePlus image, Traversal traversal, Supplier<List<Roi>> rois) {
    this.image = image;
    this.traversal = traversal;
    this.rois = rois;
  }

  /** Tells {@code task} which axis and channel of a hyperstack are read. */
  public static ImageSource of(ImagePlus image, InputOptions options, Task task) {
    Limits.checkPixels(image.getTitle(), image.getWidth(), image.getHeight());
    Traversal traversal =
        Traversal.of(image.getTitle(), new ImagePlanes(image).shape(), options.slicing());
    traversal.choice().ifPresent(task::note);
    String positions = options.positions();
    Optional<ImagePlus> labels = LabelPositions.titled(positions);
    if (labels.isPresent()) {
      requireLabelling(labels.get(), image);
      return of(
          image,
          traversal,
          LabelPositions.of(labels.get()).rois(MarkedPicture.of(image, traversal)));
    }
    if (!Positions.isFile(positions)) {
      return new ImageSource(image, traversal, () -> OpenRois.of(image, positions));
    }
    return of(
        image,
        traversal,
        Positions.read(Path.of(positions)).rois(MarkedPicture.of(image, traversal)));
  }

  /** An image that shows a file, read the way that the file is. */
  static ImageSource of(ImagePlus image, Traversal traversal, List<Roi> rois) {
    return new ImageSource(image, traversal, () -> rois);
  }

  private static void requireLabelling(ImagePlus labels, ImagePlus image) {
    if (labels.equals(image)
        || labels.getWidth() != image.getWidth()
        || labels.getHeight() != image.getHeight()) {
      throw new UsageException(
          Text.format(
              "%s cannot be the label image of %s. Click on the image that it labels.",
              labels.getTitle(), image.getTitle()));
    }
  }

  /** The same sequence with other ROIs. */
  public ImageSource withRois(List<Roi> others) {
    return of(image, traversal, others);
  }

  public ImagePlus image() {
    return image;
  }

  @Override
  public String name() {
    return traversal.name();
  }

  @Override
  public Slicing slicing() {
    return traversal.slicing();
  }

  @Override
  public int channels() {
    return traversal.channelCount();
  }

  @Override
  public FrameReader open() {
    return traversal.over(new ImagePlanes(image));
  }

  /** The plane that shows a frame. */
  public StackPosition position(int frame) {
    return traversal.position(frame);
  }

  /** Ties an overlay item to the plane of a frame, in every channel. */
  public void place(Roi item, int frame) {
    StackPosition plane = position(frame);
    if (image.isHyperStack() || image.getNChannels() > 1) {
      item.setPosition(traversal.axis() == Axis.C ? plane.c() : 0, plane.z(), plane.t());
    } else if (image.getStackSize() > 1) {
      item.setPosition(plane.index());
    }
  }

  @Override
  public Traversal traversal() {
    return traversal;
  }

  @Override
  public ImageSource along(Traversal line) {
    return new ImageSource(image, line, rois);
  }

  /** This source, with a selection that names no plane tied to the one that is shown. */
  public ImageSource withSelectionWhereShown() {
    return withRois(
        rois.get().stream()
            .map(
                roi ->
                    OpenRois.isLooseSelection(roi, image) ? OpenRois.whereShown(roi, image) : roi)
            .toList());
  }

  /**
   * The ROIs that {@code positions} names. Without it: the selection, else the overlay, else the
   * ROI Manager; but a selection that is one of their ROIs stands for all of them.
   */
  @Override
  public List<MarkedRoi> rois() {
    return RoiMarks.of(rois.get(), traversal);
  }

  @Override
  public List<Mark> marks() {
    return rois().stream().map(MarkedRoi::mark).toList();
  }

  /** Those on other sequences of a hyperstack are no neighbours. */
  @Override
  public List<Mark> neighbours() {
    return RoiPlanes.on(traversal, rois()).stream().map(MarkedRoi::mark).toList();
  }

  @Override
  public String location() {
    return MarkedPicture.of(image, traversal).location();
  }
}

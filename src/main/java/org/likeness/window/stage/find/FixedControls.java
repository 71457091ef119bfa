package org.likeness.window.stage.find;

import ij.ImagePlus;
import ij.plugin.frame.RoiManager;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;
import javax.swing.JComponent;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.window.find.Finder;
import org.likeness.window.find.Pictures;
import org.likeness.window.widget.Widgets;

/** A way that has nothing to set. */
final class FixedControls implements FinderControls {
  private final String title;
  private final String hint;
  private final Finder finder;
  private final Predicate<Pictures> offered;
  private final boolean likely;

  private FixedControls(
      String title, String hint, Finder finder, Predicate<Pictures> offered, boolean likely) {
    this.title = title;
    this.hint = hint;
    this.finder = finder;
    this.offered = offered;
    this.likely = likely;
  }

  static FinderControls manager() {
    return new FixedControls(
        "ROI Manager",
        "Each ROI in the manager is an object.",
        new Finder.Marked("manager"),
        pictures ->
            pictures.image().isPresent()
                && RoiManager.getInstance() != null
                && RoiManager.getInstance().getCount() > 0,
        true);
  }

  static FinderControls overlay() {
    return new FixedControls(
        "Overlay",
        "Each outline in the image's overlay is an object.",
        new Finder.Marked("overlay"),
        pictures ->
            pictures.image().map(ImagePlus::getOverlay).stream()
                .flatMap(overlay -> Arrays.stream(overlay.toArray()))
                .anyMatch(
                    roi -> roi.isArea() && roi.getProperty(MarkedRoi.RESULT_PROPERTY) == null),
        true);
  }

  static FinderControls besidePictures() {
    return new FixedControls(
        "Masks or ROIs beside the pictures",
        "Each picture has a mask or a ROI zip of its own name, or ROIs in its file.",
        new Finder.Marked(""),
        pictures -> pictures.folder().isPresent(),
        false);
  }

  static FinderControls wholePictures() {
    return new FixedControls(
        "Each picture is one object",
        "For pictures or stacks that show one specimen each.",
        new Finder.WholePicture(),
        pictures -> pictures.folder().isPresent(),
        false);
  }

  static FinderControls faces() {
    return new FixedControls(
        "Faces",
        "Finds the faces in photos, and follows them through a video.",
        new Finder.Faces(),
        pictures -> true,
        false);
  }

  @Override
  public String title() {
    return title;
  }

  @Override
  public JComponent controls() {
    return Widgets.note(hint, 3);
  }

  @Override
  public Optional<Finder> finder() {
    return Optional.of(finder);
  }

  @Override
  public boolean prepareFor(Pictures pictures) {
    return offered.test(pictures);
  }

  @Override
  public boolean isLikely() {
    return likely;
  }

  @Override
  public String hint() {
    return hint;
  }
}

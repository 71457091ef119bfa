package org.likeness.window.stage.find;

import ij.ImagePlus;
import ij.plugin.frame.RoiManager;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import javax.swing.JComponent;
import org.likeness.io.marks.RoiMarks;
import org.likeness.window.find.Finder;
import org.likeness.window.find.FirstLook;
import org.likeness.window.find.Pictures;
import org.likeness.window.widget.Widgets;

/** A choice that has nothing to set. */
record FixedControls(
    @Override String title,
    @Override String hint,
    Finder fixed,
    BiFunction<Pictures, FirstLook, Offer> offer)
    implements FinderControls {
  static FinderControls manager() {
    return new FixedControls(
        "ROI Manager",
        "Each ROI in the manager is an object.",
        new Finder.Marked("manager"),
        (pictures, look) ->
            pictures.image().isPresent()
                    && RoiManager.getInstance() != null
                    && RoiManager.getInstance().getCount() > 0
                ? Offer.LIKELY
                : Offer.HIDDEN);
  }

  static FinderControls overlay() {
    return new FixedControls(
        "Overlay",
        "Each outline in the image's overlay is an object.",
        new Finder.Marked("overlay"),
        (pictures, look) ->
            pictures.image().filter(FixedControls::hasOutlines).isPresent()
                ? Offer.LIKELY
                : Offer.HIDDEN);
  }

  static FinderControls besidePictures() {
    return new FixedControls(
        "Masks or ROIs beside the pictures",
        "Each picture has a mask or a ROI zip of its own name, or ROIs in its file.",
        new Finder.Marked(""),
        (pictures, look) -> look.marked() ? Offer.LIKELY : inFolder(pictures));
  }

  static FinderControls wholePictures() {
    return new FixedControls(
        "Each picture is one object",
        "For pictures or stacks that show one specimen each.",
        new Finder.WholePicture(),
        (pictures, look) -> inFolder(pictures));
  }

  static FinderControls faces() {
    return new FixedControls(
        "Faces",
        "Finds the faces in photos, and follows them through a video.",
        new Finder.Faces(),
        (pictures, look) -> look.showsFace() ? Offer.LIKELY : Offer.LISTED);
  }

  @Override
  public JComponent controls() {
    return Widgets.note(hint, 3);
  }

  @Override
  public Optional<Finder> finder() {
    return Optional.of(fixed);
  }

  @Override
  public Offer prepareFor(Pictures pictures, FirstLook look) {
    return offer.apply(pictures, look);
  }

  private static Offer inFolder(Pictures pictures) {
    return pictures.folder().isPresent() ? Offer.LISTED : Offer.HIDDEN;
  }

  private static boolean hasOutlines(ImagePlus image) {
    return image.getOverlay() != null
        && !RoiMarks.objects(List.of(image.getOverlay().toArray())).isEmpty();
  }
}

package org.likeness.window.stage.find;

import ij.ImagePlus;
import java.util.Optional;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JPanel;
import org.likeness.io.file.PathText;
import org.likeness.window.find.Finder;
import org.likeness.window.find.FirstLook;
import org.likeness.window.find.OpenImages;
import org.likeness.window.find.Pictures;
import org.likeness.window.widget.Choosers;
import org.likeness.window.widget.Widgets;

/** Objects from a label image that is open, or from files. */
final class LabelImageControls implements FinderControls {
  private final JComboBox<String> choice = new JComboBox<>();
  private final JPanel controls;

  LabelImageControls(Runnable changed) {
    choice.setRenderer(Widgets.plainRenderer());
    choice.setPrototypeDisplayValue("");
    choice.addActionListener(event -> changed.run());
    JButton browse =
        Widgets.button(
            "Browse...", "A label image, a ROI zip or a CSV; or a folder of them", this::browse);
    controls =
        Widgets.column(
            Widgets.GAP,
            Widgets.between(null, choice, browse),
            Widgets.note(
                "From Cellpose, StarDist or any segmentation. For a folder of pictures, choose the folder of their label images.",
                4));
  }

  @Override
  public String title() {
    return "Label image or ROI file";
  }

  @Override
  public JComponent controls() {
    return controls;
  }

  @Override
  public Optional<Finder> finder() {
    return Optional.ofNullable((String) choice.getSelectedItem()).map(Finder.Marked::new);
  }

  @Override
  public Offer prepareFor(Pictures pictures, FirstLook look) {
    choice.setModel(
        new DefaultComboBoxModel<>(
            pictures.image().stream()
                .flatMap(image -> OpenImages.labelImages(image, OpenImages.all()).stream())
                .map(ImagePlus::getTitle)
                .toArray(String[]::new)));
    return choice.getItemCount() > 0 ? Offer.LIKELY : Offer.LISTED;
  }

  @Override
  public String hint() {
    return "Click Browse, and choose the label image.";
  }

  private void browse() {
    Choosers.open(
            controls,
            "Label image, ROI zip, or a folder of them",
            JFileChooser.FILES_AND_DIRECTORIES)
        .map(PathText::of)
        .ifPresent(
            path -> {
              choice.addItem(path);
              choice.setSelectedItem(path);
            });
  }
}

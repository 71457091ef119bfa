package org.likeness.window.stage.find;

import ij.ImagePlus;
import java.awt.BorderLayout;
import java.nio.file.Path;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JFileChooser;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.SwingConstants;
import org.likeness.io.file.PathText;
import org.likeness.window.find.OpenImages;
import org.likeness.window.find.Pictures;
import org.likeness.window.widget.Choosers;
import org.likeness.window.widget.Widgets;

/** A list of the open images, and a button for a folder. */
@SuppressWarnings("serial")
final class PictureChoice extends JPanel {
  private static final String ARROW = "  ▾";

  private final JButton images = new JButton("An open image" + ARROW);

  PictureChoice(Consumer<ImagePlus> imageChosen, Consumer<Path> folderChosen) {
    super(new BorderLayout(Widgets.GAP, 0));
    images.putClientProperty("html.disable", true);
    images.setToolTipText("Choose another of the open images");
    images.setHorizontalAlignment(SwingConstants.LEADING);
    images.addActionListener(
        event -> {
          JPopupMenu menu = new JPopupMenu();
          OpenImages.all()
              .forEach(
                  image ->
                      menu.add(
                          Widgets.menuItem(image.getTitle(), () -> imageChosen.accept(image))));
          if (menu.getComponentCount() == 0) {
            menu.add("No image is open").setEnabled(false);
          }
          menu.show(images, 0, images.getHeight());
        });
    add(images);
    add(
        Widgets.button(
            "Folder...",
            "Step through the pictures of a folder",
            () ->
                Choosers.open(this, "Folder of pictures", JFileChooser.DIRECTORIES_ONLY)
                    .ifPresent(folderChosen)),
        BorderLayout.EAST);
  }

  void show(Pictures pictures) {
    images.setText(pictures.folder().map(PathText::name).orElse(pictures.name(0)) + ARROW);
  }
}

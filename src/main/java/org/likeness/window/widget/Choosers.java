package org.likeness.window.widget;

import ij.io.OpenDialog;
import java.awt.Component;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.JTextField;
import org.likeness.io.file.PathText;

/** Asks for files, starting where the user last was in ImageJ. */
public final class Choosers {
  private Choosers() {}

  /** An existing file or folder, as {@code mode} of {@link JFileChooser} says. */
  public static Optional<Path> open(Component parent, String title, int mode) {
    JFileChooser chooser = chooser(title);
    chooser.setFileSelectionMode(mode);
    return chosen(chooser, chooser.showOpenDialog(parent));
  }

  /**
   * A file to write, with the extension of the one proposed. It asks before it replaces another.
   */
  public static Optional<Path> save(
      Component parent, String title, Path proposed, boolean ownsProposed) {
    JFileChooser chooser = chooser(title);
    chooser.setSelectedFile(proposed.toFile());
    String ending = "." + PathText.extension(PathText.name(proposed));
    return chosen(chooser, chooser.showSaveDialog(parent))
        .map(
            file ->
                PathText.name(file).endsWith(ending)
                    ? file
                    : file.resolveSibling(PathText.name(file) + ending))
        .filter(
            file ->
                !Files.exists(file)
                    || (ownsProposed && file.equals(proposed))
                    || mayReplace(parent, file));
  }

  public static boolean mayReplace(Component parent, Path file) {
    return confirm(parent, "Replace " + PathText.name(file) + "?");
  }

  /** Asks before something is lost. */
  public static boolean confirm(Component parent, String question) {
    return JOptionPane.showConfirmDialog(
            parent,
            question,
            Widgets.TITLE,
            JOptionPane.OK_CANCEL_OPTION,
            JOptionPane.WARNING_MESSAGE)
        == JOptionPane.OK_OPTION;
  }

  /** A field for a folder, with a button that fills it. */
  public static JComponent folderField(JTextField field, String title) {
    return Widgets.between(
        null,
        field,
        Widgets.button(
            "Browse...",
            title,
            () ->
                open(field, title, JFileChooser.DIRECTORIES_ONLY)
                    .ifPresent(folder -> field.setText(folder.toString()))));
  }

  private static JFileChooser chooser(String title) {
    JFileChooser chooser = new JFileChooser(OpenDialog.getDefaultDirectory());
    chooser.setDialogTitle(title);
    return chooser;
  }

  private static Optional<Path> chosen(JFileChooser chooser, int answer) {
    if (answer != JFileChooser.APPROVE_OPTION) {
      return Optional.empty();
    }
    OpenDialog.setDefaultDirectory(chooser.getCurrentDirectory().getPath());
    return Optional.of(chooser.getSelectedFile().toPath().toAbsolutePath());
  }
}

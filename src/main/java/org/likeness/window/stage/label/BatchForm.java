package org.likeness.window.stage.label;

import java.awt.Component;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.likeness.window.find.Finder;
import org.likeness.window.session.CommandCall;
import org.likeness.window.session.Work;
import org.likeness.window.session.WorkFolder;
import org.likeness.window.widget.Choosers;
import org.likeness.window.widget.Widgets;

/** What Apply to Folder asks. */
record BatchForm(Path input, Finder finder, Path results) {
  private static final int COLUMNS = 36;

  static Optional<BatchForm> ask(Component parent, Work work, Path model) {
    Optional<Path> folder = work.pictures().folder();
    JTextField input = new JTextField(folder.map(Path::toString).orElse(""), COLUMNS);
    JTextField marks = new JTextField(folder.isPresent() ? work.finder().positions() : "");
    JTextField results = new JTextField(WorkFolder.sibling(model, "-results").toString());
    input.setName("pictures");
    boolean marked = work.finder() instanceof Finder.Marked;
    JPanel marksRow = field("Their label images or ROI zips (blank: beside the pictures)", marks);
    marksRow.setVisible(marked);
    JPanel form =
        Widgets.column(
            2 * Widgets.GAP,
            field("Folder of pictures", input),
            marksRow,
            field("Folder for the results", results));
    while (JOptionPane.showConfirmDialog(
            parent,
            form,
            "Apply to Folder",
            JOptionPane.OK_CANCEL_OPTION,
            JOptionPane.PLAIN_MESSAGE)
        == JOptionPane.OK_OPTION) {
      File out = new File(results.getText().strip()).getAbsoluteFile();
      File table = new File(out, CommandCall.OBJECTS_TABLE);
      if (!new File(input.getText().strip()).isDirectory() || results.getText().isBlank()) {
        JOptionPane.showMessageDialog(
            parent, "Choose a folder of pictures, and one for the results.");
      } else if (!table.exists() || Choosers.mayReplace(parent, table.toPath())) {
        return Optional.of(
            new BatchForm(
                Path.of(input.getText().strip()).toAbsolutePath(),
                marked
                    ? new Finder.Marked(marks.getText().strip())
                    : isSame(folder, input) ? work.finder() : work.finder().forOtherPictures(),
                out.toPath()));
      }
    }
    return Optional.empty();
  }

  private static boolean isSame(Optional<Path> folder, JTextField field) {
    return folder.map(Path::toString).equals(Optional.of(field.getText().strip()));
  }

  private static JPanel field(String title, JTextField field) {
    return Widgets.column(2, Widgets.label(title), Choosers.folderField(field, title));
  }
}

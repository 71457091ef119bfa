package org.likeness.host;

import ij.IJ;
import ij.gui.GenericDialog;
import ij.io.OpenDialog;
import java.awt.BorderLayout;
import java.awt.Button;
import java.awt.Checkbox;
import java.awt.Choice;
import java.awt.Component;
import java.awt.FileDialog;
import java.awt.GridBagConstraints;
import java.awt.GridLayout;
import java.awt.Insets;
import java.awt.Label;
import java.awt.Panel;
import java.awt.TextField;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import javax.swing.JFileChooser;
import org.jspecify.annotations.Nullable;
import org.likeness.option.Option;

/** An option's label and widget in a dialog. */
final class OptionRow {
  private static final int COLUMNS = 12;

  private final Option option;
  private final Label label;
  private final Component widget;

  /** The dialog makes the widget, so that it gets ImageJ's keys and dropping of files. */
  OptionRow(GenericDialog dialog, Option option) {
    this.option = option;
    this.label = new Label(option.isFlag() ? "" : option.label(), Label.RIGHT);
    int first = dialog.getComponentCount();
    if (option.isFlag()) {
      dialog.addCheckbox(option.label(), false);
    } else if (option.choices().isEmpty() || option.takesList()) {
      dialog.addStringField(option.label(), "", COLUMNS);
    } else {
      dialog.addChoice(option.label(), option.choices().toArray(String[]::new), null);
    }
    widget = dialog.getComponent(dialog.getComponentCount() - 1);
    widget.setName(option.key());
    while (dialog.getComponentCount() > first) {
      dialog.remove(first);
    }
  }

  Option option() {
    return option;
  }

  /** The parts that a person can point at. */
  List<Component> parts() {
    return List.of(label, widget);
  }

  String text() {
    if (widget instanceof Checkbox box) {
      return String.valueOf(box.getState());
    }
    return widget instanceof Choice choice
        ? choice.getSelectedItem()
        : ((TextField) widget).getText();
  }

  void setText(String text) {
    if (widget instanceof Checkbox box) {
      box.setState(Boolean.parseBoolean(text));
    } else if (widget instanceof Choice choice) {
      choice.select(text);
    } else {
      ((TextField) widget).setText(text);
      ((TextField) widget).setCaretPosition(text.length());
    }
  }

  /** Adds itself to a grid that holds several options a line; a path takes the whole line. */
  void addTo(Panel grid, int line, int column) {
    GridBagConstraints cell = new GridBagConstraints();
    cell.gridx = 2 * column;
    cell.gridy = line;
    cell.fill = GridBagConstraints.HORIZONTAL;
    cell.insets = new Insets(2, column == 0 ? 0 : 12, 2, 0);
    grid.add(label, cell);
    cell.gridx++;
    cell.gridwidth = option.isPath() ? GridBagConstraints.REMAINDER : 1;
    cell.weightx = 1;
    cell.insets = new Insets(2, 4, 2, 0);
    grid.add(
        option.isPath() ? withBrowseButtons() : option.isFlag() ? keptLeft(widget) : widget, cell);
  }

  /** On Linux, a checkbox that is stretched centres its label. */
  static Panel keptLeft(Component checkbox) {
    Panel panel = new Panel(new BorderLayout());
    panel.add(checkbox, BorderLayout.WEST);
    return panel;
  }

  private Panel withBrowseButtons() {
    Panel buttons = new Panel(new GridLayout(1, 0, 4, 0));
    if (option.takesFile()) {
      buttons.add(button("File...", this::chooseFile));
    }
    if (option.takesFolder()) {
      buttons.add(button("Folder...", this::chooseFolder));
    }
    Panel line = new Panel(new BorderLayout(4, 0));
    line.add(widget, BorderLayout.CENTER);
    line.add(buttons, BorderLayout.EAST);
    return line;
  }

  private static Button button(String label, Runnable action) {
    Button button = new Button(label);
    button.addActionListener(event -> action.run());
    return button;
  }

  private void chooseFile() {
    FileDialog chooser =
        new FileDialog(
            IJ.getInstance(),
            option.label(),
            option.isOutput() ? FileDialog.SAVE : FileDialog.LOAD);
    chooser.setDirectory(startFolder());
    chooser.setVisible(true);
    Arrays.stream(chooser.getFiles()).findFirst().ifPresent(this::choose);
  }

  private void chooseFolder() {
    JFileChooser chooser = new JFileChooser(startFolder());
    chooser.setDialogTitle(option.label());
    chooser.setFileSelectionMode(JFileChooser.DIRECTORIES_ONLY);
    if (chooser.showDialog(widget, "Select") == JFileChooser.APPROVE_OPTION) {
      choose(chooser.getSelectedFile());
    }
  }

  private @Nullable String startFolder() {
    return text().isBlank() ? OpenDialog.getDefaultDirectory() : new File(text()).getParent();
  }

  private void choose(File file) {
    setText(file.getPath());
    OpenDialog.setDefaultDirectory(file.getParent());
  }
}

package org.likeness.host;

import ij.gui.GUI;
import ij.gui.GenericDialog;
import ij.gui.MultiLineLabel;
import ij.gui.NonBlockingGenericDialog;
import java.awt.BorderLayout;
import java.awt.Button;
import java.awt.Checkbox;
import java.awt.Choice;
import java.awt.Color;
import java.awt.Component;
import java.awt.GridBagLayout;
import java.awt.Panel;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.command.LikenessCommand;
import org.likeness.command.Previewing;
import org.likeness.option.BadValueException;
import org.likeness.option.Option;
import org.likeness.task.LikenessException;
import org.scijava.plugin.Plugin;

/** Asks a person for a command's options, and lets them confirm only valid ones. */
final class OptionsDialog {
  private static final int LINE_LETTERS = 84;
  private static final int TEXT_WIDTH = 560;
  private static final int HINT_LINES = 3;
  private static final int PROBLEM_LINES = 2;

  /** More would make the dialog taller than a laptop's screen. */
  private static final int MOST_IN_TWO_COLUMNS = 14;

  private static final Color PROBLEM = new Color(0xA0, 0x30, 0x00);

  private final Class<? extends LikenessCommand> type;
  private final Plugin about;
  private final GenericDialog dialog;
  private final List<OptionRow> rows = new ArrayList<>();
  private final Checkbox more = new Checkbox("More options");
  private final Panel advanced = new Panel(new GridBagLayout());
  private final MultiLineLabel hint = new MultiLineLabel(block("", HINT_LINES), TEXT_WIDTH);
  private final MultiLineLabel problem = new MultiLineLabel(block("", PROBLEM_LINES), TEXT_WIDTH);
  private final @Nullable PreviewPane preview;

  private OptionsDialog(Class<? extends LikenessCommand> type) {
    this.type = type;
    about = Catalog.about(type);
    dialog = new NonBlockingGenericDialog(about.label().replace("...", ""));
    LikenessCommand command = LikenessCommand.create(type);
    command.options().forEach(option -> rows.add(new OptionRow(dialog, option)));
    dialog.addHelp(Help.page(command));
    preview = command instanceof Previewing ? new PreviewPane() : null;
  }

  /** Blocks until the dialog closes, and gives the values by key unless it was cancelled. */
  static Optional<Map<String, String>> ask(Class<? extends LikenessCommand> type) {
    return new OptionsDialog(type).show();
  }

  private Optional<Map<String, String>> show() {
    for (OptionRow row : rows) {
      row.setText(Remembered.get(about.name(), row.option()));
      row.parts().forEach(part -> explainOnApproach(part, row));
    }
    dialog.addPanel(content());
    dialog.addDialogListener((source, event) -> check());
    dialog.getButtons()[0].setEnabled(check());
    dialog.showDialog();
    if (preview != null) {
      preview.close();
    }
    if (!dialog.wasOKed()) {
      return Optional.empty();
    }
    rows.forEach(row -> Remembered.put(about.name(), row.option(), row.text()));
    return Optional.of(values());
  }

  private Panel content() {
    Panel main = new Panel(new GridBagLayout());
    arrange(main, false);
    arrange(advanced, true);
    // A remembered value that is not the default must not act unseen.
    more.setState(
        rows.stream()
            .anyMatch(
                row ->
                    row.option().isAdvanced() && !row.text().equals(row.option().defaultText())));
    more.setVisible(advanced.getComponentCount() > 0);
    advanced.setVisible(more.getState());
    more.addItemListener(event -> showAdvanced(more.getState()));
    Button defaults = new Button("Defaults");
    defaults.addActionListener(event -> restoreDefaults());
    Panel switches = new Panel(new BorderLayout());
    switches.add(more, BorderLayout.WEST);
    switches.add(defaults, BorderLayout.EAST);
    hint.setForeground(Color.DARK_GRAY);
    Component purpose =
        new MultiLineLabel(Lines.wrap(about.description(), LINE_LETTERS), TEXT_WIDTH);
    Panel content = new Panel(new BorderLayout(12, 0));
    content.add(stack(List.of(purpose, main, switches, advanced, hint, problem)));
    if (preview != null) {
      content.add(preview.panel(), BorderLayout.EAST);
    }
    return content;
  }

  private void arrange(Panel grid, boolean advancedOnes) {
    List<OptionRow> shown =
        rows.stream().filter(row -> row.option().isAdvanced() == advancedOnes).toList();
    int columns = shown.size() > MOST_IN_TWO_COLUMNS ? 3 : 2;
    int place = 0;
    for (OptionRow row : shown) {
      row.addTo(grid, place / columns, place % columns);
      place += row.option().isPath() ? columns : 1;
    }
  }

  private void showAdvanced(boolean shown) {
    advanced.setVisible(shown);
    dialog.pack();
    Rectangle screen = GUI.getMaxWindowBounds(dialog);
    dialog.setLocation(
        Math.max(screen.x, Math.min(dialog.getX(), screen.x + screen.width - dialog.getWidth())),
        Math.max(screen.y, Math.min(dialog.getY(), screen.y + screen.height - dialog.getHeight())));
  }

  private static Panel stack(List<Component> parts) {
    Panel stack = new Panel(new BorderLayout(0, 6));
    stack.add(parts.get(0), BorderLayout.NORTH);
    if (parts.size() > 1) {
      stack.add(stack(parts.subList(1, parts.size())));
    }
    return stack;
  }

  /** AWT has no tool tips, so the option under the pointer or the cursor is explained below. */
  private void explainOnApproach(Component part, OptionRow row) {
    // A list is typed, so its choices are not on show.
    String text = row.option().takesList() ? Help.of(row.option()) : row.option().description();
    Runnable explain =
        () -> hint.setText(block(text + Help.ofChoice(row.option(), row.text()), HINT_LINES));
    if (part instanceof Choice choice) {
      choice.addItemListener(event -> explain.run());
    }
    part.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseEntered(MouseEvent event) {
            explain.run();
          }
        });
    part.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusGained(FocusEvent event) {
            explain.run();
          }
        });
  }

  private void restoreDefaults() {
    rows.stream()
        .filter(row -> !row.option().isRequired())
        .forEach(row -> row.setText(row.option().defaultText()));
    dialog.getButtons()[0].setEnabled(check());
  }

  private Map<String, String> values() {
    Map<String, String> values = new LinkedHashMap<>();
    rows.forEach(row -> values.put(row.option().key(), row.text()));
    return values;
  }

  /** Says what is wrong with the values, if anything, and previews them. */
  private boolean check() {
    LikenessCommand command = LikenessCommand.create(type);
    try {
      command.set(values());
      List<String> missing =
          command.options().stream().filter(Option::isMissing).map(Option::label).toList();
      if (!missing.isEmpty()) {
        report("Still to fill in: " + String.join(", ", missing) + ".", Color.DARK_GRAY);
        return false;
      }
      command.validate();
      if (preview != null) {
        preview.update((Previewing) command);
      }
      report(replacementWarning(command), PROBLEM);
      return true;
    } catch (LikenessException e) {
      report(e instanceof BadValueException bad ? bad.forDialog() : e.getMessage(), PROBLEM);
      return false;
    }
  }

  private void report(String message, Color color) {
    problem.setForeground(color);
    problem.setText(block(message, PROBLEM_LINES));
  }

  /** Text of a fixed height, so that the dialog keeps room for the longest. */
  private static String block(String text, int lines) {
    return Stream.concat(Lines.wrap(text, LINE_LETTERS).lines(), Stream.generate(() -> " "))
        .limit(lines)
        .collect(Collectors.joining("\n"));
  }

  private static String replacementWarning(LikenessCommand command) {
    return command.options().stream()
        .filter(Option::isOutput)
        .flatMap(option -> option.path().stream())
        .filter(Files::isRegularFile)
        .map(file -> file.getFileName() + " exists, and will be replaced.")
        .findFirst()
        .orElse("");
  }
}

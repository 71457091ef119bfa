package org.likeness.window.stage.label;

import java.awt.BorderLayout;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.border.Border;
import org.likeness.show.Classes;
import org.likeness.window.session.Item;
import org.likeness.window.session.ObjectClass;
import org.likeness.window.session.Session;
import org.likeness.window.widget.Swatch;
import org.likeness.window.widget.Widgets;

/** A button for each class, with its key and its counts, and a field to add one. */
@SuppressWarnings("serial")
final class ClassPanel extends JPanel {
  /** The keys of the first classes. */
  static final String KEYS = "1234567890";

  private final Session session;
  private final Runnable chosenChanged;
  private final JPanel list = new JPanel(new BorderLayout());
  private final JLabel unknown = Widgets.label("");
  private final JTextField name = new JTextField();
  private final List<Row> rows = new ArrayList<>();

  /** That of the chosen class, which keeps it when it is renamed. */
  private int chosenColour;

  private record Row(ObjectClass shown, JToggleButton button, JLabel counts) {}

  ClassPanel(Session session, Runnable chosenChanged) {
    super(new BorderLayout(0, Widgets.GAP));
    this.session = session;
    this.chosenChanged = chosenChanged;
    name.setName("new class");
    name.setToolTipText("Type the name of a class, and press Enter");
    name.putClientProperty("JTextField.placeholderText", "Name of a new class");
    name.addActionListener(event -> addClass());
    add(
        Widgets.column(
            Widgets.GAP,
            Widgets.between(
                Widgets.heading("Classes"), new JPanel(), Widgets.label("labelled / all")),
            Widgets.between(
                null, name, Widgets.button("Add", "Add a class of this name", this::addClass))),
        BorderLayout.NORTH);
    add(Widgets.scrolling(Widgets.column(Widgets.GAP, list, unknown)));
    unknown.setIcon(new Swatch(Classes.UNKNOWN_COLOUR, "?"));
    unknown.setToolTipText(
        "Like none of the examples. Label them, or give them a class of their own.");
  }

  /** The class that a click gives. */
  Optional<ObjectClass> chosen() {
    List<ObjectClass> classes = session.labelling().classes();
    return classes.stream()
        .filter(one -> one.colour() == chosenColour)
        .findFirst()
        .or(() -> classes.stream().findFirst());
  }

  void choose(ObjectClass one) {
    chosenColour = one.colour();
    chosenChanged.run();
  }

  void askForName() {
    name.requestFocusInWindow();
  }

  void refresh(List<Item> items) {
    List<ObjectClass> classes = session.labelling().classes();
    if (!rows.stream().map(Row::shown).toList().equals(classes)) {
      rows.clear();
      list.removeAll();
      list.add(Widgets.column(2, classes.stream().map(this::row).toArray(JComponent[]::new)));
      list.revalidate();
      list.repaint();
    }
    List<ObjectClass> found =
        items.stream().flatMap(item -> session.classOf(item).stream()).toList();
    for (Row row : rows) {
      row.button.setSelected(chosen().equals(Optional.of(row.shown)));
      row.counts.setText(
          session.labelling().count(row.shown.name())
              + " / "
              + Collections.frequency(found, row.shown));
    }
    long unlike = items.stream().filter(session::isUnknown).count();
    unknown.setText(unlike + " unknown");
    unknown.setVisible(unlike > 0);
  }

  private void addClass() {
    String typed = name.getText();
    if (!typed.isBlank()) {
      session.edit(labelling -> labelling.adding(typed));
      session.labelling().named(typed).ifPresent(this::choose);
    }
    name.setText("");
  }

  private JComponent row(ObjectClass one) {
    String key = rows.size() < KEYS.length() ? KEYS.substring(rows.size(), rows.size() + 1) : "";
    JLabel title = Widgets.heading(one.name());
    title.setIcon(new Swatch(Classes.colourAt(one.colour()), key));
    JLabel counts = Widgets.label("");
    JToggleButton button = new JToggleButton();
    button.setName("class " + one.name());
    button.getAccessibleContext().setAccessibleName(one.name());
    button.setLayout(new BorderLayout());
    button.setMargin(new Insets(3, 4, 3, 4));
    button.add(Widgets.between(null, title, counts));
    button.setRequestFocusEnabled(false);
    button.addActionListener(event -> choose(one));
    Border ring = BorderFactory.createLineBorder(Classes.colourAt(one.colour()).darker(), 2);
    Border none = BorderFactory.createEmptyBorder(2, 2, 2, 2);
    JPanel framed = Widgets.between(null, button, null);
    framed.setBorder(none);
    button.addItemListener(event -> framed.setBorder(button.isSelected() ? ring : none));
    JButton more = new JButton("…");
    more.setToolTipText("Rename, merge or remove");
    more.setMargin(new Insets(0, 4, 0, 4));
    more.setRequestFocusEnabled(false);
    more.addActionListener(event -> menu(one).show(more, 0, more.getHeight()));
    rows.add(new Row(one, button, counts));
    return Widgets.between(null, framed, Widgets.row(more));
  }

  private JPopupMenu menu(ObjectClass one) {
    JPopupMenu menu = new JPopupMenu();
    menu.add(Widgets.menuItem("Rename...", () -> rename(one)));
    JMenu merge = new JMenu("Merge into");
    for (ObjectClass other : session.labelling().classes()) {
      if (!other.equals(one)) {
        merge.add(
            Widgets.menuItem(
                other.name(), () -> session.edit(all -> all.renaming(one.name(), other.name()))));
      }
    }
    merge.setEnabled(merge.getItemCount() > 0);
    menu.add(merge);
    menu.add(Widgets.menuItem("Remove", () -> session.edit(all -> all.removing(one.name()))));
    return menu;
  }

  private void rename(ObjectClass one) {
    String typed = JOptionPane.showInputDialog(this, "New name of the class:", one.name());
    if (typed != null && !typed.isBlank()) {
      session.edit(labelling -> labelling.renaming(one.name(), typed));
    }
  }
}

package org.likeness.window.stage.label;

import java.awt.BorderLayout;
import java.awt.Insets;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import org.likeness.show.Classes;
import org.likeness.window.canvas.ImagePane;
import org.likeness.window.session.Accuracy;
import org.likeness.window.session.Item;
import org.likeness.window.session.ObjectClass;
import org.likeness.window.session.ObjectId;
import org.likeness.window.session.Session;
import org.likeness.window.session.SessionListener;
import org.likeness.window.widget.Swatch;
import org.likeness.window.widget.Widgets;

/** The objects to look at: those in doubt, the examples, likely mislabels, the unknown, and all. */
@SuppressWarnings("serial")
final class GalleryPanel extends JPanel {
  private final Session session;
  private final ImagePane pane;
  private final Thumbnails thumbnails;
  private final ThumbnailGrid unsureGrid;
  private final JTabbedPane tabs = new JTabbedPane();
  private final List<ObjectList> lists = new ArrayList<>();
  private final JTextArea explanation = Widgets.note("", 3);

  GalleryPanel(
      Session session,
      ImagePane pane,
      Supplier<Optional<ObjectClass>> chosen,
      SessionListener listener) {
    super(new BorderLayout(0, Widgets.GAP));
    this.session = session;
    this.pane = pane;
    thumbnails = new Thumbnails(session, listener, this::repaint);
    tabs.putClientProperty("JTabbedPane.tabInsets", new Insets(4, 7, 4, 7));
    Function<Item, String> guess =
        item ->
            session
                .answers()
                .verdict(item)
                .map(verdict -> verdict.best().label() + "?")
                .orElse("?");
    unsureGrid =
        addTiles(
            "Unsure",
            this::unsure,
            item ->
                session.isUnknown(item) ? LabelStage.className(session, item) : guess.apply(item),
            () ->
                "Labelling these teaches it the most. Click one, then press the number key of its class.");
    addTiles(
        "Examples",
        () -> examples(chosen.get()),
        item -> LabelStage.className(session, item),
        () ->
            "The examples of the chosen class. Select one: a number key moves it, and Delete removes its label.");
    addTiles(
        "Check",
        () -> doubts().map(Accuracy.Mistake::example).toList(),
        item ->
            doubts()
                .filter(mistake -> mistake.example().equals(item))
                .map(mistake -> "like " + mistake.answer())
                .findFirst()
                .orElse(""),
        () ->
            "Examples that look more like another class. If a label is wrong, select it and press the right key.");
    addTiles(
        "Unknown",
        () -> session.items().stream().filter(session::isUnknown).toList(),
        guess,
        () -> "Objects that are like none of the examples. Label them, or add a class for them.");
    addTab("Table", new ObjectTable(session, this::selectionChanged));
    tabs.addChangeListener(event -> listener.changed());
    add(tabs);
    add(explanation, BorderLayout.SOUTH);
  }

  List<Item> selected() {
    return current().selected();
  }

  void clearSelection() {
    current().clearSelection();
  }

  /** Gives the selected objects a class, or none. */
  void labelSelected(Optional<ObjectClass> one) {
    List<ObjectId> objects = selected().stream().map(Item::id).toList();
    session.edit(
        all ->
            one.map(to -> all.labelling(objects, to.name()))
                .orElseGet(() -> all.clearing(objects)));
    // At once, so that a quick second key labels the next object and not this one again.
    current().refresh();
  }

  void refresh() {
    thumbnails.refresh(pane);
    current().refresh();
    explanation.setText(current().explanation());
  }

  void close() {
    thumbnails.close();
  }

  private ObjectList current() {
    return lists.get(tabs.getSelectedIndex());
  }

  /** Selected objects keep their places, so that no training changes what the next key labels. */
  private List<Item> unsure() {
    List<Item> kept =
        unsureGrid.selected().stream()
            .filter(
                item ->
                    item.id().scope() == session.scope()
                        && session.labelling().of(item.id()).isEmpty())
            .toList();
    List<Item> offers = new ArrayList<>(session.suggestions());
    offers.removeAll(kept);
    kept.forEach(item -> offers.add(Math.min(unsureGrid.indexOf(item), offers.size()), item));
    return offers;
  }

  private List<Item> examples(Optional<ObjectClass> chosen) {
    return session.examples().stream()
        .filter(item -> session.classOf(item).equals(chosen))
        .toList();
  }

  private Stream<Accuracy.Mistake> doubts() {
    return session.accuracy().stream()
        .flatMap(accuracy -> accuracy.mistakes().stream())
        .filter(
            mistake ->
                mistake.label().equals(session.labelling().labels().get(mistake.example().id())));
  }

  private ThumbnailGrid addTiles(
      String title,
      Supplier<List<Item>> items,
      Function<Item, String> caption,
      Supplier<String> text) {
    ThumbnailGrid tiles =
        new ThumbnailGrid(
            new ThumbnailGrid.Content(items, caption, text),
            session,
            thumbnails,
            this::selectionChanged);
    JList<Item> list = tiles.list();
    list.setName(title);
    list.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            int index = list.locationToIndex(event.getPoint());
            if (index >= 0 && SwingUtilities.isRightMouseButton(event)) {
              if (!list.isSelectedIndex(index)) {
                list.setSelectedIndex(index);
              }
              menu().show(list, event.getX(), event.getY());
            }
          }
        });
    addTab(title, tiles);
    return tiles;
  }

  private void addTab(String title, ObjectList list) {
    lists.add(list);
    tabs.addTab(title, list.component());
  }

  private JPopupMenu menu() {
    JPopupMenu menu = new JPopupMenu();
    for (ObjectClass one : session.labelling().classes()) {
      menu.add(Widgets.menuItem(one.name(), () -> labelSelected(Optional.of(one))))
          .setIcon(new Swatch(Classes.colourAt(one.colour()), ""));
    }
    menu.add(Widgets.menuItem("No label", () -> labelSelected(Optional.empty())));
    return menu;
  }

  private void selectionChanged() {
    selected().stream().findFirst().ifPresent(pane::reveal);
    pane.refresh();
  }
}

package org.likeness.window.stage.label;

import java.awt.Color;
import java.awt.EventQueue;
import java.awt.Shape;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import javax.swing.KeyStroke;
import org.likeness.recognizer.Decision;
import org.likeness.show.Classes;
import org.likeness.task.Keys;
import org.likeness.window.canvas.DrawnOutline;
import org.likeness.window.canvas.Gesture;
import org.likeness.window.canvas.PlaneId;
import org.likeness.window.session.Autosave;
import org.likeness.window.session.Item;
import org.likeness.window.session.Labelling;
import org.likeness.window.session.ObjectClass;
import org.likeness.window.session.ObjectId;
import org.likeness.window.session.Scope;
import org.likeness.window.session.Session;
import org.likeness.window.session.Work;
import org.likeness.window.stage.Stage;
import org.likeness.window.stage.StageWindow;
import org.likeness.window.widget.Widgets;

/** The stage in which the user labels objects, and watches the rest being classified. */
public final class LabelStage implements Stage {
  /** Of an object that has no answer yet. */
  static final Color NEUTRAL = new Color(0xdddddd);

  private final Session session;
  private final StageWindow window;
  private final Autosave draft;
  private final Saving saving;
  private final ClassPanel classes;
  private final AccuracyPanel accuracy = new AccuracyPanel();
  private final GalleryPanel gallery;
  private final JRadioButton wholeTrack = new JRadioButton("Whole track");
  private final JRadioButton oneFrame = new JRadioButton("This frame");
  private final JPanel scopes =
      Widgets.between(Widgets.row(wholeTrack, oneFrame), new JPanel(), null);
  private final JButton undo;
  private final JButton redo;
  private final List<JButton> needingLabels;

  /** Takes over the window's sides; {@code back} leaves this stage. */
  public LabelStage(Work work, StageWindow window, Runnable back) {
    this.window = window;
    session = new Session(work, EventQueue::invokeLater, window);
    draft = new Autosave(window.desktop().drafts(), work, EventQueue::invokeLater, window);
    saving = new Saving(session, draft, window);
    classes = new ClassPanel(session, window::changed);
    gallery = new GalleryPanel(session, window.pane(), classes::chosen, window);
    undo = Widgets.button("Undo", "Take back the last change", session::undo);
    redo = Widgets.button("Redo", "Make it again", session::redo);
    JButton save =
        Widgets.button(
            "Save...", "Save the model, the labels and the counts", () -> saving.save(() -> {}));
    needingLabels =
        List.of(
            Widgets.button("Counts", "Show how many objects each class has", saving::showCounts),
            Widgets.button(
                "Apply to Folder...", "Classify every picture of a folder", saving::applyToFolder),
            save);
    JButton objects =
        Widgets.button("< Objects", "Choose other pictures or objects", () -> leave(back));
    JPanel left =
        Widgets.stacked(
            Widgets.column(
                Widgets.GAP,
                Widgets.between(objects, new JPanel(), Widgets.row(undo, redo)),
                scopes),
            classes,
            accuracy);
    JPanel actions =
        Widgets.between(null, new JPanel(), Widgets.row(needingLabels.toArray(JComponent[]::new)));
    window.setSides(left, Widgets.stacked(actions, gallery, null));
    offerScopes();
    bindKeys(left, save);
    session.prepare(window.pane().place().page());
    if (work.labelling().classes().isEmpty()) {
      EventQueue.invokeLater(classes::askForName);
    }
  }

  /** An object's outline in the colour of its class. */
  static DrawnOutline outline(Session session, Item item, Shape shape) {
    String caption = (item.id().number() + " " + className(session, item)).strip();
    if (session.isUnknown(item)) {
      return new DrawnOutline(shape, Classes.UNKNOWN_COLOUR, DrawnOutline.Kind.UNKNOWN, caption);
    }
    return new DrawnOutline(
        shape,
        session.classOf(item).map(one -> Classes.colourAt(one.colour())).orElse(NEUTRAL),
        session.labelling().of(item.id()).isPresent()
            ? DrawnOutline.Kind.LABELLED
            : DrawnOutline.Kind.PLAIN,
        caption);
  }

  static String className(Session session, Item item) {
    return session.isUnknown(item)
        ? Keys.of(Decision.UNKNOWN)
        : session.classOf(item).map(ObjectClass::name).orElse("");
  }

  @Override
  public void leave(Runnable next) {
    saving.askBeforeLosing(next);
  }

  @Override
  public List<DrawnOutline> outlines(PlaneId place) {
    Stream<DrawnOutline> rings =
        gallery.selected().stream()
            .filter(item -> item.page() == place.page())
            .flatMap(place::shapes)
            .map(shape -> new DrawnOutline(shape, Color.WHITE, DrawnOutline.Kind.SELECTED, ""));
    return Stream.concat(
            itemsOf(place).stream()
                .flatMap(item -> place.shapes(item).map(shape -> outline(session, item, shape))),
            rings)
        .toList();
  }

  @Override
  public void stroked(PlaneId place, Gesture gesture) {
    gallery.clearSelection();
    List<ObjectId> objects =
        gesture.pick(itemsOf(place), place::shapes).stream().map(Item::id).toList();
    if (gesture.removes()) {
      session.edit(labelling -> labelling.clearing(objects));
    } else {
      classes
          .chosen()
          .ifPresentOrElse(
              one -> session.edit(labelling -> labelling.labelling(objects, one.name())),
              classes::askForName);
    }
  }

  @Override
  public void turnedTo(PlaneId place) {
    session.prepare(place.page());
  }

  @Override
  public void refresh() {
    draft.keep(session);
    saving.refresh();
    classes.refresh(session.items());
    session.accuracy().ifPresentOrElse(accuracy::show, accuracy::showNone);
    gallery.refresh();
    scopes.setVisible(session.hasFrames());
    undo.setEnabled(session.canUndo());
    redo.setEnabled(session.canRedo());
    needingLabels.forEach(
        button -> button.setEnabled(!session.labelling().labels().isEmpty() && !saving.isBusy()));
  }

  @Override
  public String hint() {
    Labelling labelling = session.labelling();
    if (classes.chosen().isEmpty()) {
      return "Type the name of your first class at the left, and press Enter.";
    }
    String name = classes.chosen().orElseThrow().name();
    if (labelling.count(name) == 0) {
      return "Click a few objects that are " + name + ", or drag over them.";
    }
    if (labelling.classes().size() == 1) {
      return "Add the next class at the left.";
    }
    return "A click labels an object "
        + name
        + ", and a right-click removes its label. Correct what is wrong, then Save.";
  }

  @Override
  public boolean isBusy() {
    return session.isBusy() || saving.isBusy() || draft.isBusy();
  }

  @Override
  public void close() {
    draft.keep(session);
    draft.close();
    session.close();
    saving.close();
    gallery.close();
  }

  private List<Item> itemsOf(PlaneId place) {
    return session.page(place.page()).items(session.scope());
  }

  private void offerScopes() {
    ButtonGroup group = new ButtonGroup();
    wholeTrack.setToolTipText("An object has one class in all its frames");
    oneFrame.setToolTipText("Each frame has its own class, as the states of a dividing cell do");
    Map.of(wholeTrack, Scope.TRACK, oneFrame, Scope.FRAME)
        .forEach(
            (button, scope) -> {
              group.add(button);
              button.setName(button.getText());
              button.setRequestFocusEnabled(false);
              button.setSelected(scope == session.scope());
              button.addActionListener(
                  event -> session.setScope(scope, window.pane().place().page()));
            });
  }

  private void bindKeys(JComponent part, JButton save) {
    for (int i = 0; i < ClassPanel.KEYS.length(); i++) {
      int index = i;
      Widgets.onKey(part, KeyStroke.getKeyStroke(ClassPanel.KEYS.charAt(i)), () -> classKey(index));
    }
    int command = part.getToolkit().getMenuShortcutKeyMaskEx();
    Widgets.onKey(part, KeyStroke.getKeyStroke(KeyEvent.VK_Z, command), session::undo);
    Widgets.onKey(
        part,
        KeyStroke.getKeyStroke(KeyEvent.VK_Z, command | InputEvent.SHIFT_DOWN_MASK),
        session::redo);
    Widgets.onKey(part, KeyStroke.getKeyStroke(KeyEvent.VK_Y, command), session::redo);
    Widgets.onKey(part, KeyStroke.getKeyStroke(KeyEvent.VK_S, command), save::doClick);
    Widgets.onKey(part, KeyStroke.getKeyStroke("ESCAPE"), gallery::clearSelection);
    Widgets.onKey(
        part, KeyStroke.getKeyStroke("DELETE"), () -> gallery.labelSelected(Optional.empty()));
    Widgets.onKey(
        part, KeyStroke.getKeyStroke("BACK_SPACE"), () -> gallery.labelSelected(Optional.empty()));
  }

  /** Labels what is selected in the gallery; with nothing selected, chooses the class. */
  private void classKey(int index) {
    Optional<ObjectClass> one = session.labelling().classes().stream().skip(index).findFirst();
    if (gallery.selected().isEmpty()) {
      one.ifPresent(classes::choose);
    } else if (one.isPresent()) {
      gallery.labelSelected(one);
    }
  }
}

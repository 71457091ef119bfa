package org.likeness.window.stage.find;

import ij.ImagePlus;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.EventQueue;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import javax.swing.JSeparator;
import org.jspecify.annotations.Nullable;
import org.likeness.show.Classes;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.likeness.window.canvas.DrawnOutline;
import org.likeness.window.canvas.Gesture;
import org.likeness.window.canvas.PlaneId;
import org.likeness.window.find.Finder;
import org.likeness.window.find.FirstLook;
import org.likeness.window.find.Pictures;
import org.likeness.window.session.LatestWorker;
import org.likeness.window.session.PictureObjects;
import org.likeness.window.session.Work;
import org.likeness.window.stage.Stage;
import org.likeness.window.stage.StageWindow;
import org.likeness.window.widget.Choosers;
import org.likeness.window.widget.Widgets;

/** The stage in which the user chooses the pictures, and sees which objects are found in them. */
public final class FindStage implements Stage {
  /** The colour of objects that have no class yet. */
  static final Color FOUND = Classes.colourAt(3);

  private final StageWindow window;
  private final Consumer<Work> next;
  private final LatestWorker opening;
  private final LatestWorker finding;
  private final FinderControls threshold = new ThresholdControls(this::find);
  private final Map<FinderControls, JRadioButton> choices = new LinkedHashMap<>();
  private final PictureChoice choice =
      new PictureChoice(image -> leave(() -> open(image)), folder -> leave(() -> open(folder)));
  private final JPanel controls = new JPanel(new BorderLayout());
  private final JLabel count = Widgets.heading(" ");
  private final Reopening reopening;
  private final JButton label =
      Widgets.button("Label These Objects >", "Go on to name the classes", this::label);
  private final JPanel panel;
  private FinderControls current = threshold;
  private @Nullable Pictures pictures;
  private @Nullable Found found;
  private int page;

  /** The objects of the picture in view. */
  private record Found(Work work, PictureObjects page) {}

  /** {@code next} takes the work that the user starts or reopens. */
  public FindStage(StageWindow window, Consumer<Work> next) {
    this.window = window;
    this.next = next;
    opening = new LatestWorker(EventQueue::invokeLater, window.alerting());
    finding = new LatestWorker(EventQueue::invokeLater, window);
    ButtonGroup group = new ButtonGroup();
    for (FinderControls one :
        List.of(
            new LabelImageControls(this::find),
            FixedControls.manager(),
            FixedControls.overlay(),
            FixedControls.besidePictures(),
            threshold,
            new FilterControls(window, true),
            new FilterControls(window, false),
            FixedControls.faces(),
            FixedControls.wholePictures())) {
      JRadioButton button = new JRadioButton(one.title());
      button.setName(one.title());
      button.setEnabled(false);
      button.addActionListener(event -> choose(one));
      group.add(button);
      choices.put(one, button);
    }
    reopening = new Reopening(window, opening, next);
    panel =
        Widgets.stacked(
            null,
            Widgets.scrolling(
                Widgets.column(
                    Widgets.GAP,
                    Widgets.heading("Pictures"),
                    choice,
                    reopening.resumeButton(),
                    new JSeparator(),
                    Widgets.heading("Objects"),
                    Widgets.column(0, choices.values().toArray(JComponent[]::new)),
                    controls)),
            Widgets.column(Widgets.GAP, count, label, reopening.browseButton()));
  }

  /** Takes over the window's sides. */
  public void enter() {
    window.setSides(panel, null);
    panel.getRootPane().setDefaultButton(label);
    if (pictures != null) {
      window.pane().setPictures(pictures);
      reopening.offerDraft(pictures);
    }
  }

  public void open(ImagePlus image) {
    open(task -> Pictures.of(image, ""));
  }

  @Override
  public List<DrawnOutline> outlines(PlaneId place) {
    return current
        .preview(place)
        .map(FinderControls.Preview::outlines)
        .orElseGet(
            () ->
                Stream.ofNullable(found)
                    .flatMap(objects -> objects.page.tracks().stream())
                    .filter(item -> item.page() == place.page())
                    .flatMap(place::shapes)
                    .map(shape -> new DrawnOutline(shape, FOUND, DrawnOutline.Kind.PLAIN, ""))
                    .toList());
  }

  @Override
  public void stroked(PlaneId place, Gesture gesture) {
    current.stroked(place, gesture);
  }

  @Override
  public void turnedTo(PlaneId place) {
    boolean turned = page != place.page();
    page = place.page();
    if (turned || preview().isPresent()) {
      find();
    }
  }

  @Override
  public void refresh() {
    boolean ready = work().isPresent() && !isBusy();
    label.setEnabled(ready && (objects() > 0 || (pictures != null && pictures.count() > 1)));
    if (!isBusy()) {
      count.setText(work().isEmpty() ? " " : Text.count(objects(), "object") + " in this picture");
    }
  }

  @Override
  public String hint() {
    if (pictures == null) {
      return "Open an image in ImageJ and choose it at the left, or choose a folder.";
    }
    return objects() == 0 || preview().isPresent()
        ? current.hint()
        : "If these outlines are your objects, click Label These Objects. Otherwise choose another way at the left.";
  }

  @Override
  public boolean isBusy() {
    return opening.isBusy() || finding.isBusy() || current.isBusy();
  }

  @Override
  public void leave(Runnable after) {
    if (choices.keySet().stream().noneMatch(FinderControls::hasUnsavedClicks)
        || Choosers.confirm(panel, "The filter that your clicks made is not saved. Discard it?")) {
      after.run();
    }
  }

  @Override
  public void close() {
    opening.close();
    finding.close();
    choices.keySet().forEach(FinderControls::close);
  }

  private int objects() {
    return preview()
        .map(FinderControls.Preview::objects)
        .orElse(found == null ? 0 : found.page.tracks().size());
  }

  private Optional<FinderControls.Preview> preview() {
    return current.preview(window.pane().place());
  }

  private Optional<Work> work() {
    Pictures all = pictures;
    return all != null && preview().isPresent()
        ? current.finder().map(finder -> new Work(all, finder))
        : Optional.ofNullable(found).map(Found::work);
  }

  private void open(Path folder) {
    open(task -> Pictures.in(folder, "", task));
  }

  private void open(Function<Task, Pictures> list) {
    opening.start(
        (task, reply) -> {
          Pictures listed = list.apply(task);
          FirstLook look = FirstLook.at(listed, task);
          reply.execute(() -> show(listed, look));
        });
    window.changed();
  }

  private void show(Pictures listed, FirstLook look) {
    pictures = listed;
    found = null;
    page = 0;
    choice.show(listed);
    window.pane().setPictures(listed);
    reopening.offerDraft(listed);
    Map<FinderControls.Offer, FinderControls> first = new EnumMap<>(FinderControls.Offer.class);
    choices.forEach(
        (one, button) -> {
          FinderControls.Offer offer = one.prepareFor(listed, look);
          button.setVisible(offer != FinderControls.Offer.HIDDEN);
          button.setEnabled(true);
          first.putIfAbsent(offer, one);
        });
    choose(first.getOrDefault(FinderControls.Offer.LIKELY, threshold));
  }

  private void choose(FinderControls chosen) {
    current = chosen;
    found = null;
    Objects.requireNonNull(choices.get(chosen)).setSelected(true);
    controls.removeAll();
    controls.add(chosen.controls());
    controls.revalidate();
    controls.repaint();
    find();
  }

  private void find() {
    Pictures all = pictures;
    Optional<Finder> finder = current.finder();
    int index = page;
    current.update();
    if (all == null || finder.isEmpty() || preview().isPresent()) {
      finding.cancel();
      found = null;
    } else {
      finding.start(
          (task, reply) -> {
            Found result = null;
            try {
              Work work = new Work(all.marked(finder.get().positions(), task), finder.get());
              result =
                  new Found(work, work.find(Math.min(index, work.pictures().count() - 1), task));
            } finally {
              Found known = result;
              reply.execute(() -> found = known);
            }
          });
    }
    window.changed();
  }

  private void label() {
    work().ifPresent(next);
  }
}

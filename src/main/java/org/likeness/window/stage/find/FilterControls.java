package org.likeness.window.stage.find;

import java.awt.EventQueue;
import java.awt.Shape;
import java.awt.event.KeyEvent;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.KeyStroke;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Point;
import org.likeness.image.StackPosition;
import org.likeness.locate.FilterFile;
import org.likeness.locate.Hit;
import org.likeness.locate.LiveLocator;
import org.likeness.locate.Locator;
import org.likeness.locate.LocatorFit;
import org.likeness.task.LikenessException;
import org.likeness.window.canvas.DrawnOutline;
import org.likeness.window.canvas.Gesture;
import org.likeness.window.canvas.PlaneId;
import org.likeness.window.find.Click;
import org.likeness.window.find.ClickLearner;
import org.likeness.window.find.FilterFinder;
import org.likeness.window.find.Finder;
import org.likeness.window.find.FirstLook;
import org.likeness.window.find.Pictures;
import org.likeness.window.session.History;
import org.likeness.window.session.ItemOutline;
import org.likeness.window.session.LatestWorker;
import org.likeness.window.stage.StageWindow;
import org.likeness.window.widget.Choosers;
import org.likeness.window.widget.Widgets;

/** Objects found by a correlation filter, which is taught by clicks or opened, and corrected. */
final class FilterControls implements FinderControls {
  private static final int STEPS = 1000;

  private final StageWindow window;
  private final boolean taught;
  private final LatestWorker worker;
  private final JSlider threshold =
      new JSlider((int) Math.ceil(STEPS * LiveLocator.LEAST_SCORE), STEPS);
  private final JButton undo =
      Widgets.button("Undo", "Take back the last click", () -> step(History::undo));
  private final JButton redo = Widgets.button("Redo", "Make it again", () -> step(History::redo));
  private final JButton save =
      Widgets.button("Save Filter...", "For Locate with Filter", this::save);
  private final JPanel controls;
  private History<List<Click>> clicks = new History<>(List.of());
  private List<Click> saved = List.of();
  private @Nullable Pictures pictures;
  private @Nullable ClickLearner counter;
  private @Nullable Path file;
  private @Nullable Result result;

  /** How far the user has moved the slider from the filter's own threshold. */
  private int shift;

  private record Result(
      PlaneId place, Locator locator, Optional<LocatorFit> fit, List<Candidate> candidates) {}

  private record Candidate(Hit hit, Shape shape) {}

  /**
   * {@code taught} says whether clicks make the filter, or only correct the hits of a saved one.
   */
  FilterControls(StageWindow window, boolean taught) {
    this.window = window;
    this.taught = taught;
    worker = new LatestWorker(EventQueue::invokeLater, window);
    threshold.setName("filter threshold");
    threshold.addChangeListener(
        event -> {
          Optional.ofNullable(result).ifPresent(known -> shift = threshold.getValue() - own(known));
          window.changed();
        });
    JButton browse =
        Widgets.button("Open Filter...", "From Build Correlation Filter", this::browse);
    controls =
        Widgets.column(
            Widgets.GAP,
            Widgets.note(
                "Click the middle of an object that is missed. Right-click a false hit.", 3),
            Widgets.between(Widgets.label("More"), threshold, Widgets.label("Fewer")),
            Widgets.between(Widgets.row(undo, redo), new JPanel(), null),
            taught ? save : browse);
    int command = controls.getToolkit().getMenuShortcutKeyMaskEx();
    Widgets.onKey(controls, KeyStroke.getKeyStroke(KeyEvent.VK_Z, command), undo::doClick);
    Widgets.onKey(controls, KeyStroke.getKeyStroke(KeyEvent.VK_Y, command), redo::doClick);
  }

  @Override
  public String title() {
    return taught ? "Click a few, and count the rest" : "Saved correlation filter";
  }

  @Override
  public JComponent controls() {
    return controls;
  }

  @Override
  public Optional<Finder> finder() {
    return result == null || file == null
        ? Optional.empty()
        : Optional.of(new FilterFinder(file.toString(), least(), clicks.now()));
  }

  @Override
  public Offer prepareFor(Pictures next, FirstLook look) {
    worker.cancel();
    pictures = next;
    counter = new ClickLearner(next);
    clicks = new History<>(List.of());
    show(null);
    return Offer.LISTED;
  }

  @Override
  public String hint() {
    if (result != null) {
      return "Correct the hits, or move the slider. The filter learns from each click. Then save it, or label the hits.";
    }
    return taught
        ? "Click the middle of a few objects."
        : "Click Open Filter, and choose the filter's file.";
  }

  @Override
  public void stroked(PlaneId place, Gesture gesture) {
    if (gesture.isClick() || gesture.removes()) {
      List<Point> touched =
          gesture.pick(hits(place), hit -> Stream.of(hit.shape)).stream()
              .map(hit -> hit.hit.centre())
              .toList();
      step(history -> history.set(clicksOn(place).after(gesture, touched)));
    }
  }

  @Override
  public Optional<Preview> preview(PlaneId place) {
    List<Candidate> hits = hits(place);
    Stream<DrawnOutline> found =
        hits.stream()
            .map(hit -> new DrawnOutline(hit.shape, FindStage.FOUND, DrawnOutline.Kind.PLAIN, ""));
    return Optional.of(
        new Preview(hits.size(), Stream.concat(found, clicksOn(place).drawn()).toList()));
  }

  @Override
  public void update() {
    ClickLearner now = counter;
    List<Click> all = clicks.now();
    Path known = file;
    if (now == null || (taught ? all.stream().noneMatch(Click::isObject) : known == null)) {
      worker.cancel();
      show(null);
      return;
    }
    PlaneId place = window.pane().place();
    worker.start(
        (task, reply) -> {
          Optional<LocatorFit> fit =
              taught ? Optional.of(now.learn(all, task.muted())) : Optional.empty();
          Path from = known == null ? scratchFile() : known;
          fit.ifPresent(learned -> FilterFile.write(from, learned));
          Locator locator = fit.map(LocatorFit::locator).orElseGet(() -> FilterFile.read(from));
          List<Candidate> candidates =
              now
                  .candidates(
                      locator,
                      all,
                      place.page(),
                      new StackPosition(1, place.z(), place.t(), 0),
                      task.muted())
                  .stream()
                  .map(hit -> new Candidate(hit, ItemOutline.shapeOf(FilterFinder.outline(hit))))
                  .toList();
          reply.execute(
              () -> {
                file = from;
                show(new Result(place, locator, fit, candidates));
              });
        });
    window.changed();
  }

  @Override
  public boolean hasUnsavedClicks() {
    return !clicks.now().isEmpty() && !clicks.now().equals(saved);
  }

  @Override
  public boolean isBusy() {
    return worker.isBusy();
  }

  @Override
  public void close() {
    worker.close();
  }

  private void step(Consumer<History<List<Click>>> move) {
    move.accept(clicks);
    update();
  }

  private void show(@Nullable Result next) {
    // The slider's listener must not take this for the user's move.
    result = null;
    if (next != null) {
      threshold.setValue(own(next) + shift);
    }
    result = next;
    threshold.setEnabled(next != null);
    save.setEnabled(next != null);
    undo.setEnabled(clicks.canUndo());
    redo.setEnabled(clicks.canRedo());
    window.changed();
  }

  private static int own(Result known) {
    return (int) Math.round(STEPS * known.locator.threshold());
  }

  private double least() {
    return (double) threshold.getValue() / STEPS;
  }

  private double radius() {
    return result == null
        ? 0
        : Math.min(result.locator.object().width(), result.locator.object().height()) / 2.0;
  }

  private List<Candidate> hits(PlaneId place) {
    return result == null || !result.place.equals(place)
        ? List.of()
        : result.candidates.stream().filter(candidate -> candidate.hit.score() >= least()).toList();
  }

  private PlaneClicks clicksOn(PlaneId place) {
    String picture =
        pictures == null ? "" : pictures.name(Math.min(place.page(), pictures.count() - 1));
    return new PlaneClicks(clicks.now(), picture, place, radius());
  }

  private void browse() {
    Choosers.open(controls, "Correlation filter", JFileChooser.FILES_ONLY)
        .ifPresent(
            chosen -> {
              file = chosen;
              shift = 0;
              show(null);
              update();
            });
  }

  private void save() {
    Optional<LocatorFit> fit = Optional.ofNullable(result).flatMap(Result::fit);
    try {
      Choosers.save(controls, "Save the filter", Path.of("objects.filter"), false)
          .ifPresent(
              chosen -> {
                FilterFile.write(chosen, fit.orElseThrow(), least());
                saved = clicks.now();
                window.say(
                    "Saved " + chosen + ". Locate with Filter counts with it in other pictures.");
              });
    } catch (LikenessException e) {
      window.alert(e);
    }
  }

  private static Path scratchFile() {
    File scratch =
        new File(FileUtils.getTempDirectory(), "likeness-" + UUID.randomUUID() + ".filter");
    scratch.deleteOnExit();
    return scratch.toPath();
  }
}

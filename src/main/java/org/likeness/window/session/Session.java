package org.likeness.window.session;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.enrol.Subject;
import org.likeness.recognizer.Crop;
import org.likeness.recognizer.Recipe;
import org.likeness.recognizer.Recognizer;
import org.likeness.recognizer.Settings;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.window.find.Pictures;

/**
 * One sitting of labelling. Objects are found and described in the background, and each edit
 * retrains there. One thread owns it, and no method blocks.
 */
public final class Session implements AutoCloseable {
  private static final int SUGGESTED = 24;
  private static final long PERCENT = 100;

  private final Work start;
  private final Inventory inventory;
  private final History<Labelling> history;
  private final SessionListener listener;
  private final LatestWorker describing;
  private final LatestWorker learning;
  private Scope scope;
  private ItemAnswers answers = ItemAnswers.NONE;
  private List<Item> suggestions = List.of();
  private Optional<Accuracy> accuracy = Optional.empty();

  /** Only the learning thread uses it. */
  private ObjectSpace space = new ObjectSpace(Map.of());

  /** {@code owner} runs things on the thread that calls this session. */
  public Session(Work start, Executor owner, SessionListener listener) {
    this.start = start;
    this.listener = listener;
    inventory = new Inventory(start);
    history = new History<>(start.labelling());
    describing = new LatestWorker(owner, listener);
    learning = new LatestWorker(owner, listener);
    scope = labelledScopes().max(Comparator.naturalOrder()).orElse(Scope.TRACK);
  }

  public Pictures pictures() {
    return start.pictures();
  }

  /** A picture's objects; none until they are found. */
  public PictureObjects page(int index) {
    return inventory.page(index);
  }

  /** The objects of all pictures, as far as they are found. */
  public List<Item> items() {
    return inventory.items(scope);
  }

  /** The objects that have labels of their own. */
  public List<Item> examples() {
    return inventory.examples(labelling());
  }

  /** Finds and describes what is still missing, starting with this picture. */
  public void prepare(int first) {
    if (describing.isBusy() && inventory.isDescribed(first, scope)) {
      return;
    }
    List<Scope> scopes = Stream.concat(Stream.of(scope), labelledScopes()).distinct().toList();
    Set<String> labelled = work().objects().keySet();
    List<Integer> order =
        IntStream.range(0, pictures().count())
            .filter(page -> !scopes.stream().allMatch(each -> inventory.isDescribed(page, each)))
            .boxed()
            .sorted(
                Comparator.<Integer, Boolean>comparing(page -> page != first)
                    .thenComparing(page -> !labelled.contains(pictures().name(page))))
            .toList();
    if (!order.isEmpty()) {
      describing.start((task, reply) -> describe(order, scopes, task, reply));
    }
  }

  public Scope scope() {
    return scope;
  }

  /** Whether frames can have labels of their own. A face is one person throughout. */
  public boolean hasFrames() {
    return start.finder().crop() == Crop.ROI
        && !start.finder().content().labelsAreIndividuals()
        && inventory.hasTracks();
  }

  /** Labels and answers whole tracks or single frames from now on. All labels still count. */
  public void setScope(Scope next, int shownPage) {
    scope = next;
    suggestions = List.of();
    describing.cancel();
    prepare(shownPage);
    learn();
  }

  public Labelling labelling() {
    return history.now();
  }

  /** Makes one step that can be undone. */
  public void edit(UnaryOperator<Labelling> change) {
    step(() -> history.set(change.apply(labelling())));
  }

  public boolean canUndo() {
    return history.canUndo();
  }

  public boolean canRedo() {
    return history.canRedo();
  }

  public void undo() {
    step(history::undo);
  }

  public void redo() {
    step(history::redo);
  }

  /** Those of the last training that ended. */
  public ItemAnswers answers() {
    return answers;
  }

  /** An object's label; else its answer, unless that is unknown or there is none. */
  public Optional<ObjectClass> classOf(Item item) {
    return labelling().of(item.id()).or(() -> answers.className(item)).flatMap(labelling()::named);
  }

  /** Whether an object has no label and is like no class. */
  public boolean isUnknown(Item item) {
    return answers.isUnknown(item) && labelling().of(item.id()).isEmpty();
  }

  /** What to label next: objects in doubt, unlike each other and the examples. */
  public List<Item> suggestions() {
    return suggestions.stream().filter(item -> labelling().of(item.id()).isEmpty()).toList();
  }

  /** Empty until there are examples of two classes, and some to hold out. */
  public Optional<Accuracy> accuracy() {
    return accuracy;
  }

  /** Whether the answers may still change without another edit. */
  public boolean isBusy() {
    return describing.isBusy() || learning.isBusy();
  }

  /** The work as it stands. */
  public Work work() {
    return inventory.work(labelling());
  }

  /** How it trains; empty until an object has been found. */
  public Optional<Settings> settings() {
    return inventory.recipe().map(Recipe::settings);
  }

  @Override
  public void close() {
    describing.close();
    learning.close();
  }

  private Stream<Scope> labelledScopes() {
    return labelling().labels().keySet().stream().map(ObjectId::scope);
  }

  private void step(Runnable move) {
    Labelling before = labelling();
    move.run();
    if (before.labels().equals(labelling().labels())) {
      listener.changed();
    } else {
      learn();
    }
  }

  private void describe(List<Integer> pages, List<Scope> scopes, Task task, Executor reply) {
    int total = pictures().count();
    for (int i = 0; i < pages.size(); i++) {
      int page = pages.get(i);
      int before = total - pages.size() + i;
      DoubleConsumer done =
          share -> {
            task.progress(
                "Describing the objects", Math.round(PERCENT * (before + share)), PERCENT * total);
            reply.execute(this::learnUnlessBusy);
          };
      try {
        inventory.find(page, task.muted());
        reply.execute(listener::changed);
        scopes.forEach(each -> inventory.describe(page, each, task.muted(), done));
      } catch (LikenessException e) {
        reply.execute(() -> listener.failed(e));
      }
    }
    reply.execute(this::learn);
  }

  /** If each new object restarted the training, that would never end. */
  private void learnUnlessBusy() {
    if (!learning.isBusy()) {
      learn();
    }
  }

  private void learn() {
    Labelling labelling = labelling();
    Scope shown = scope;
    inventory
        .recipe()
        .ifPresent(
            recipe ->
                learning.start(
                    (task, reply) -> learn(recipe, labelling, shown, task.muted(), reply)));
    listener.changed();
  }

  /** The answers come first, since the user is waiting for them. */
  private void learn(Recipe recipe, Labelling labelling, Scope shown, Task task, Executor reply) {
    Map<Item, Subject> objects = inventory.subjects(inventory.items(shown));
    LabelledItems examples =
        new LabelledItems(recipe, labelling, inventory.subjects(inventory.examples(labelling)));
    Optional<Recognizer> model =
        examples.subjects().isEmpty() ? Optional.empty() : Optional.of(examples.fit(task));
    ItemAnswers found =
        model.map(trained -> ItemAnswers.of(trained, objects, task)).orElse(ItemAnswers.NONE);
    Optional<Accuracy> heldOut = model.flatMap(examples::accuracy);
    publish(
        reply,
        () -> {
          answers = found;
          accuracy = heldOut;
        });
    if (!space.covers(objects.keySet())) {
      space = new ObjectSpace(objects);
    }
    Map<Boolean, List<Item>> byLabelled =
        objects.keySet().stream()
            .collect(Collectors.partitioningBy(item -> labelling.of(item.id()).isPresent()));
    task.checkCancelled();
    List<Item> next =
        Suggestions.of(
            byLabelled.getOrDefault(false, List.of()),
            byLabelled.getOrDefault(true, List.of()),
            found,
            space,
            SUGGESTED);
    publish(reply, () -> suggestions = next);
  }

  private void publish(Executor reply, Runnable change) {
    reply.execute(change);
    reply.execute(listener::changed);
  }
}

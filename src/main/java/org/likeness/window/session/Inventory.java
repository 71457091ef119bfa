package org.likeness.window.session;

import ij.gui.Roi;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.likeness.enrol.Subject;
import org.likeness.image.Cropper;
import org.likeness.image.FrameSource;
import org.likeness.recognizer.Defaults;
import org.likeness.recognizer.Describer;
import org.likeness.recognizer.Pipeline;
import org.likeness.recognizer.Recipe;
import org.likeness.recognizer.Settings;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;

/** The objects of all pictures, each found once and described once. One thread at a time adds. */
final class Inventory {
  /** The pictures from whose objects the size of the cut-outs is chosen. */
  private static final int SAMPLED = 9;

  /** The first answers come after so many objects, however many a picture has. */
  private static final int AT_A_TIME = 128;

  /** Each part reads the frames again, so it holds some tracks, however long they are. */
  private static final int LEAST_TRACKS = 8;

  private final Work work;
  private final Map<Integer, PictureObjects> pages = new ConcurrentSkipListMap<>();
  private final Map<Item, Subject> subjects = new ConcurrentHashMap<>();
  private final Set<Part> described = ConcurrentHashMap.newKeySet();
  private volatile @Nullable Recipe recipe;

  private record Part(int page, Scope scope) {}

  Inventory(Work work) {
    this.work = work;
  }

  /** A picture's objects; none until they are found. */
  PictureObjects page(int index) {
    return pages.getOrDefault(index, PictureObjects.EMPTY);
  }

  /** The objects found so far, in the order of the pictures. */
  List<Item> items(Scope scope) {
    return pages.values().stream().flatMap(page -> page.items(scope).stream()).toList();
  }

  boolean hasTracks() {
    return pages.values().stream().anyMatch(PictureObjects::hasTracks);
  }

  /** The objects that have labels of their own. */
  List<Item> examples(Labelling labelling) {
    return labelling.labels().keySet().stream()
        .map(ObjectId::scope)
        .distinct()
        .sorted()
        .flatMap(scope -> items(scope).stream())
        .filter(item -> labelling.labels().containsKey(item.id()))
        .toList();
  }

  /** The work as it stands with these labels. */
  Work work(Labelling labelling) {
    Map<String, List<Roi>> objects = new HashMap<>(work.objects());
    pages.forEach((index, page) -> objects.put(work.pictures().name(index), page.rois()));
    objects
        .keySet()
        .retainAll(
            labelling.labels().keySet().stream()
                .map(ObjectId::picture)
                .collect(Collectors.toSet()));
    return new Work(work.pictures(), work.finder(), objects, labelling);
  }

  Optional<Recipe> recipe() {
    return Optional.ofNullable(recipe);
  }

  /** Those of some objects that are described so far, in their order. */
  Map<Item, Subject> subjects(List<Item> items) {
    Map<Item, Subject> known = new LinkedHashMap<>();
    items.forEach(item -> known.computeIfAbsent(item, subjects::get));
    return known;
  }

  boolean isDescribed(int index, Scope scope) {
    return described.contains(new Part(index, scope));
  }

  /** Finds a picture's objects. One that cannot be read fails once, and then has none. */
  PictureObjects find(int index, Task task) {
    if (!pages.containsKey(index)) {
      try {
        pages.put(index, work.find(index, task));
      } catch (LikenessException e) {
        pages.put(index, PictureObjects.EMPTY);
        throw e;
      }
    }
    return page(index);
  }

  /** Describes a picture's objects a few at a time, examples first, and tells the share done. */
  void describe(int index, Scope scope, Task task, DoubleConsumer done) {
    List<Item> all = find(index, task).items(scope);
    for (List<Item> items : all.stream().collect(Collectors.groupingBy(Item::line)).values()) {
      Describer describer = new Describer(chosenRecipe(index, task).pipeline());
      List<Integer> missing =
          IntStream.range(0, items.size())
              .filter(i -> !subjects.containsKey(items.get(i)))
              .boxed()
              .sorted(Comparator.comparing(i -> work.labelling().of(items.get(i).id()).isEmpty()))
              .toList();
      work.pictures()
          .use(
              index,
              picture -> {
                int step = Math.max(LEAST_TRACKS, AT_A_TIME / items.get(0).outlines().size());
                FrameSource line = picture.withRois(List.of()).along(items.get(0).line());
                FrameSource whole =
                    marked(line, items, IntStream.range(0, items.size()).boxed().toList());
                for (int from = 0; from < missing.size(); from += step) {
                  List<Integer> some = missing.subList(from, Math.min(missing.size(), from + step));
                  for (Subject one : describer.describe(marked(whole, items, some), task)) {
                    subjects.put(items.get(Objects.requireNonNullElse(one.mark(), 0)), one);
                  }
                  done.accept(
                      (double) all.stream().filter(subjects::containsKey).count() / all.size());
                }
              });
    }
    described.add(new Part(index, scope));
  }

  /** It depends on no label, so that no click makes a description useless. */
  private Recipe chosenRecipe(int withObjects, Task task) {
    Recipe known = recipe;
    if (known == null) {
      Settings open =
          Settings.builder().content(work.finder().content()).crop(work.finder().crop()).build();
      List<FrameSource> sample =
          Arrays.stream(Cropper.evenlySpaced(work.pictures().count(), SAMPLED))
              .filter(index -> hasObjects(index, task))
              .mapToObj(this::marked)
              .toList();
      Pipeline pipeline =
          Defaults.pipeline(open, sample.isEmpty() ? List.of(marked(withObjects)) : sample, task);
      known = new Recipe(open.toBuilder().size(pipeline.cropping().size()).build(), pipeline);
      recipe = known;
    }
    return known;
  }

  private boolean hasObjects(int index, Task task) {
    try {
      return !find(index, task).tracks().isEmpty();
    } catch (LikenessException e) {
      // It fails again in its own turn, where the user is told.
      pages.remove(index);
      return false;
    }
  }

  private FrameSource marked(int index) {
    List<Item> tracks = page(index).tracks();
    return marked(
        work.pictures().source(index), tracks, IntStream.range(0, tracks.size()).boxed().toList());
  }

  /** The picture with the marks of some objects, each under its index. */
  private FrameSource marked(FrameSource picture, List<Item> items, List<Integer> indices) {
    return picture.withMarks(indices.stream().flatMap(i -> items.get(i).marks(i)).toList());
  }
}

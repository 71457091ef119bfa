package org.likeness.window.find;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Box;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Point;
import org.likeness.image.StackPosition;
import org.likeness.locate.ExampleSource;
import org.likeness.locate.Hit;
import org.likeness.locate.LiveLocator;
import org.likeness.locate.Locator;
import org.likeness.locate.LocatorFit;
import org.likeness.locate.LocatorRecipe;
import org.likeness.task.Task;

/** Turns clicks into a filter and its hits, again and again. For one thread at a time. */
public final class ClickLearner {
  private final Pictures pictures;
  private @Nullable Live live;
  private @Nullable Learned learned;

  private record Sheet(int page, int frame) {}

  private record Live(Sheet sheet, LiveLocator locator) {}

  /** {@code candidates} are those of the one frame that was clicked, if there is only one. */
  private record Learned(List<Click> clicks, LocatorFit fit, Map<Sheet, List<Hit>> candidates) {}

  public ClickLearner(Pictures pictures) {
    this.pictures = pictures;
  }

  /** The filter that these clicks teach, of which one must be on an object. */
  public LocatorFit learn(List<Click> clicks, Task task) {
    Learned last = learned;
    if (last == null || !last.clicks.equals(clicks)) {
      Map<Sheet, List<Click>> bySheet = bySheet(clicks);
      last =
          bySheet.size() == 1
              ? learnLive(bySheet.keySet().iterator().next(), clicks, task)
              : learnFromAll(bySheet, clicks, task);
      learned = last;
    }
    return last.fit;
  }

  /** Every place on a plane that some threshold would make a hit, corrected; the best first. */
  public List<Hit> candidates(
      Locator locator, List<Click> clicks, int page, StackPosition plane, Task task) {
    return pictures.read(
        page,
        picture -> {
          int frame = picture.traversal().frameAt(plane);
          List<Hit> found =
              Optional.ofNullable(learned)
                  .filter(last -> last.fit.locator().equals(locator))
                  .map(last -> last.candidates.get(new Sheet(page, frame)))
                  .orElseGet(
                      () ->
                          locator
                              .withThreshold(LiveLocator.LEAST_SCORE)
                              .locate(still(picture, frame), task)
                              .get(0)
                              .hits());
          return Click.correct(found, FilterFinder.on(clicks, picture, frame), locator.object());
        });
  }

  private Map<Sheet, List<Click>> bySheet(List<Click> clicks) {
    Map<Sheet, List<Click>> bySheet = new LinkedHashMap<>();
    for (int i = 0; i < pictures.count(); i++) {
      int page = i;
      List<Click> own =
          clicks.stream().filter(click -> click.picture().equals(pictures.name(page))).toList();
      if (!own.isEmpty()) {
        pictures.use(
            page,
            picture ->
                own.forEach(
                    click ->
                        bySheet
                            .computeIfAbsent(
                                new Sheet(page, click.frame(picture)), any -> new ArrayList<>())
                            .add(click)));
      }
    }
    return bySheet;
  }

  private Learned learnLive(Sheet sheet, List<Click> clicks, Task task) {
    Live now = live;
    if (now == null || !now.sheet.equals(sheet)) {
      now =
          new Live(
              sheet,
              new LiveLocator(pictures.source(sheet.page), sheet.frame, LocatorRecipe.DEFAULT));
      live = now;
    }
    LiveLocator.Proposal proposal =
        now.locator.learn(points(clicks, true), points(clicks, false), task);
    return new Learned(clicks, proposal.fit(), Map.of(sheet, proposal.candidates()));
  }

  private Learned learnFromAll(Map<Sheet, List<Click>> bySheet, List<Click> clicks, Task task) {
    List<ExampleSource> sources = new ArrayList<>();
    bySheet.forEach(
        (sheet, own) ->
            sources.add(
                new ExampleSource(
                    still(pictures.source(sheet.page), sheet.frame).withMarks(marks(own, true)),
                    marks(own, false),
                    List.of())));
    return new Learned(clicks, LocatorRecipe.DEFAULT.learn(sources, task), Map.of());
  }

  private static FrameSource still(FrameSource picture, int frame) {
    try (FrameReader frames = picture.open()) {
      return picture.holding(List.of(frames.read(frame)));
    }
  }

  private static List<Point> points(List<Click> clicks, boolean onObjects) {
    return clicks.stream().filter(click -> click.isObject() == onObjects).map(Click::at).toList();
  }

  private static List<Mark> marks(List<Click> clicks, boolean onObjects) {
    return points(clicks, onObjects).stream()
        .map(at -> new Mark(0, 0, new Box(at.x(), at.y(), 0, 0)))
        .toList();
  }
}

package org.likeness.locate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.likeness.image.Frame;
import org.likeness.image.Point;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.UsageException;

/**
 * Builds the filters that a recipe allows, and chooses among them.
 *
 * @param viewer gives the view of some scenes for a unit, which it may have kept
 */
record Learning(LocatorRecipe recipe, BiFunction<List<Scene>, Double, RoundView> viewer) {
  private static final int MOST_BACKGROUND_SIDE = 512;
  private static final int MOST_MEASURED = 100;

  LocatorFit fit(List<MarkedSource> sources, Task task) {
    Examples examples = new Examples(sources, recipe, task);
    if (!examples.areMarked() && recipe.symmetry() == Symmetry.ROUND) {
      throw new UsageException(
          "symmetry=round learns from the surroundings of marks. Mark the objects in a larger picture.");
    }
    PictureSample background = PictureSample.of(recipe.background(), examples.viewing(), task);
    Optional<Outline> outline = examples.outline();
    double reduction = outline.map(Outline::unit).map(RoundView::reduction).orElse(1.0);
    List<Scene> scenes =
        new ArrayList<>(MarkedFrame.scenes(examples.frames(), examples.viewing(), reduction, task));
    background.views().stream()
        .limit(scenes.size())
        .forEach(
            view ->
                scenes.add(
                    Scene.empty(
                        Picture.of(view).middle((int) (MOST_BACKGROUND_SIDE / reduction)))));
    TemplateDesign templates =
        new TemplateDesign(examples, background, recipe.formula(), recipe.tradeOff(), task);
    Optional<Trial> template =
        recipe.symmetry() == Symmetry.ROUND ? Optional.empty() : templates.trial(scenes);
    Optional<Trial> round =
        outline.flatMap(found -> round(scenes, found, examples.viewing(), task));
    Trial chosen =
        round
            .map(one -> template.map(other -> new Choice(other, one).better()).orElse(one))
            .or(() -> template)
            .orElseThrow(
                () ->
                    new LikenessException(
                        "The examples are flat, or have nothing in common. Centre each on an object of one kind."));
    return new LocatorFit(
        chosen,
        templates.pictures(chosen.locator().detector()),
        examples.areMarked(),
        examples.count(),
        scenes);
  }

  /** A dozen marks tell the objects' sizes poorly, so a first filter's hits are measured too. */
  private Optional<Trial> round(
      List<Scene> scenes, Outline ofMarks, Locator.Viewing viewing, Task task) {
    Function<Outline, Optional<Trial>> design =
        outline ->
            new RoundDesign(scenes, viewer.apply(scenes, outline.unit()), outline, task)
                .trial(viewing);
    return design
        .apply(ofMarks)
        .map(
            first -> {
              Outline.Range range =
                  new Outline.Range(
                      Math.max(Outline.Range.ANY.least(), ofMarks.diameter() / 2),
                      ofMarks.diameter() * 2);
              List<Frame> found = new ArrayList<>();
              int stride = 1 + first.hits() / MOST_MEASURED;
              int count = 0;
              for (int scene = 0; scene < scenes.size(); scene++) {
                for (Point hit : first.hitsIn(scene)) {
                  if (count++ % stride == 0) {
                    found.add(
                        Outline.surroundings(Picture.of(scenes.get(scene).pixels()), hit, range));
                  }
                }
              }
              if (found.size() < first.heldOut().length && stride == 1) {
                return first;
              }
              Outline ofHits =
                  Outline.of(
                      task.map("Sizing the objects", found, round -> Outline.profile(round, range)),
                      range);
              return design.apply(ofHits).orElse(first);
            });
  }
}

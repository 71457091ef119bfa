package org.likeness.locate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.likeness.filter.FilterPictures;
import org.likeness.locate.marked.MarkedFrame;
import org.likeness.locate.marked.MarkedPiece;
import org.likeness.locate.marked.PictureSample;
import org.likeness.locate.marked.TestedFilter;
import org.likeness.locate.round.EdgeCircle;
import org.likeness.locate.round.RoundFilter;
import org.likeness.locate.round.RoundLearner;
import org.likeness.locate.scan.ScaledPicture;
import org.likeness.locate.template.TemplateDesign;
import org.likeness.locate.template.TemplateExamples;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.UsageException;

/** Builds the filters that a recipe allows, and chooses among them. */
record LocatorLearner(LocatorRecipe recipe, RoundLearner roundLearner) {
  private static final int MOST_BACKGROUND_SIDE = 512;

  LocatorFit fit(List<ExampleSource> sources, Task task) {
    LocatorExamples examples = new LocatorExamples(sources, recipe, task);
    if (!examples.areMarked() && recipe.symmetry() == Symmetry.ROUND) {
      throw new UsageException(
          "symmetry=round learns from the surroundings of marks. Mark the objects in a larger picture.");
    }
    PictureSample background = PictureSample.of(recipe.background(), examples.reading(), task);
    Optional<EdgeCircle> outline = examples.outline();
    double reduction = outline.map(EdgeCircle::unit).map(RoundFilter::reductionFor).orElse(1.0);
    List<MarkedPiece> pieces =
        new ArrayList<>(MarkedFrame.pieces(examples.frames(), examples.reading(), reduction, task));
    background.views().stream()
        .limit(pieces.size())
        .forEach(
            view ->
                pieces.add(
                    MarkedPiece.empty(
                        ScaledPicture.of(view).middle((int) (MOST_BACKGROUND_SIDE / reduction)))));
    TemplateExamples patches = examples.forTemplate();
    TemplateDesign templates =
        new TemplateDesign(patches, background, recipe.formula(), recipe.tradeOff(), task);
    Optional<TestedFilter> template =
        recipe.symmetry() == Symmetry.ROUND ? Optional.empty() : templates.tested(pieces);
    Optional<TestedFilter> round =
        outline.flatMap(found -> roundLearner.learn(pieces, found, task));
    TestedFilter chosen =
        round
            .map(one -> template.map(other -> new FilterChoice(other, one).better()).orElse(one))
            .or(() -> template)
            .orElseThrow(
                () ->
                    new LikenessException(
                        "The examples are flat, or have nothing in common. Centre each on an object of one kind."));
    FilterPictures pictures = templates.pictures();
    if (chosen.detector() instanceof RoundFilter filter) {
      pictures =
          new FilterPictures(
              pictures.mean(), pictures.variance(), filter.picture(patches.window()));
    }
    return new LocatorFit(chosen, examples.reading(), pictures, patches.patches().size(), pieces);
  }
}

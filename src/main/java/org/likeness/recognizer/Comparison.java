package org.likeness.recognizer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.descriptor.Description;
import org.likeness.enrol.DescribedExample;
import org.likeness.enrol.Enrolled;
import org.likeness.enrol.Roster;
import org.likeness.enrol.Subject;
import org.likeness.face.identify.Flaw;
import org.likeness.image.Example;
import org.likeness.image.FrameSource;
import org.likeness.image.Sighting;
import org.likeness.task.LikenessException;
import org.likeness.task.PublicApi;
import org.likeness.task.Task;
import org.likeness.task.Text;
import org.likeness.threshold.Threshold;

/**
 * Whether two sources show the same person or kind of thing, with no training.
 *
 * @param score higher means more alike
 * @param method the pipeline and the method that gave the score, in words
 * @param flaw of either face; the two are then not called the same, whatever their score
 * @param notes what the user should know of how the two were taken, a line each
 */
@PublicApi
public record Comparison(
    boolean same,
    double score,
    Threshold threshold,
    String method,
    List<String> notes,
    @Nullable Flaw flaw) {
  /** Compares the face or object that fills most of each source. */
  public static Comparison of(FrameSource first, FrameSource second, Settings settings, Task task) {
    Describer describer = new Describer(Defaults.pipeline(settings, List.of(first, second), task));
    List<DescribedExample> pair =
        describer.describeAll(List.of(new Example("", first), new Example("", second)), task);
    Recipe recipe = new Recipe(settings, describer.pipeline());
    Comparison plain =
        of(recipe, mainOf(pair.get(0)).description(), mainOf(pair.get(1)).description(), task);
    List<String> notes = new ArrayList<>();
    Flaw flaw = null;
    for (DescribedExample example : pair) {
      if (example.subjects().size() > 1) {
        notes.add(choiceIn(example, recipe.pipeline().content()));
      }
      Flaw own = mainOf(example).flaw();
      if (own != null) {
        notes.add(
            Text.format(
                "The face in %s is %s, so it cannot be told from others. Use a clearer picture.",
                example.name(), own.words()));
        flaw = flaw == null ? own : flaw;
      }
    }
    recipe.pipeline().content().caution(recipe).ifPresent(notes::add);
    return new Comparison(
        plain.same && flaw == null, plain.score, plain.threshold, plain.method, notes, flaw);
  }

  /** Compares two sequences that the recipe's pipeline described. */
  public static Comparison of(Recipe recipe, Description first, Description second, Task task) {
    Recognizer ofFirst =
        Recognizer.fit(recipe, new Roster(List.of(new Enrolled("first", "", "", first))), task);
    Verdict verdict = ofFirst.decide(ofFirst.score(List.of(second), task).get(0), Query.PLAIN);
    return new Comparison(
        verdict.decision() == Decision.MATCH,
        verdict.best().score(),
        ofFirst.threshold(),
        recipe.pipeline().keys() + "; " + ofFirst.training().choices(),
        List.of(),
        null);
  }

  private static Subject mainOf(DescribedExample example) {
    return example
        .mainSubject()
        .orElseThrow(
            () ->
                new LikenessException(
                    "No face was found in "
                        + example.name()
                        + ". Use a clearer picture, or content=objects."));
  }

  private static String choiceIn(DescribedExample example, Content content) {
    Sighting start = example.mainSubject().orElseThrow().path().get(0);
    return Text.format(
        "%s shows %d %s. The one that fills most of it was compared, at %.0f, %.0f on slice %d. To choose another, give positions.",
        example.name(),
        example.subjects().size(),
        content.key(),
        start.box().x(),
        start.box().y(),
        start.frame() + 1);
  }
}

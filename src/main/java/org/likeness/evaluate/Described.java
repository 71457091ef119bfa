package org.likeness.evaluate;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.likeness.descriptor.Description;
import org.likeness.enrol.DescribedExample;
import org.likeness.enrol.Subject;
import org.likeness.evaluate.split.Split;
import org.likeness.image.Cropper;
import org.likeness.recognizer.Pipeline;
import org.likeness.recognizer.Recipe;
import org.likeness.sequence.FrameSet;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/** Every sequence of the data as one pipeline describes it. At least one has a subject. */
public record Described(Pipeline pipeline, List<DescribedExample> examples) {
  /** The face or object that stands for a sequence in a test: the largest, whatever its label. */
  public Optional<Subject> subject(int sequence) {
    return examples.get(sequence).mainSubject();
  }

  /** The length of the vectors of one of the pipeline's descriptors. */
  public int dimension(String kind) {
    return examples.stream()
        .flatMap(example -> example.subjects().stream())
        .findFirst()
        .orElseThrow()
        .description()
        .view(kind)
        .dimension();
  }

  boolean isFaceless(int sequence) {
    return examples.get(sequence).subjects().isEmpty();
  }

  /** A split without the sequences that Train Recognizer would leave out. */
  Split trainable(Split split) {
    Split kept = split.keeping(sequence -> !isFaceless(sequence), sequence -> true);
    if (kept.train().length == 0) {
      throw new LikenessException(
          Text.format(
              "No face was found in any training sequence of the split \"%s\". Train on more, or use crop=none.",
              split.name()));
    }
    return kept;
  }

  /**
   * One blank frame holds the place of a faceless sequence; the {@link TrialLog} voids its scores.
   */
  Description description(int sequence) {
    return subject(sequence).map(Subject::description).orElseGet(this::blank);
  }

  List<Description> descriptions() {
    return descriptions(IntStream.range(0, examples.size()).toArray());
  }

  List<Description> descriptions(int[] sequences) {
    return Arrays.stream(sequences).mapToObj(this::description).toList();
  }

  List<DescribedExample> examples(int[] sequences) {
    return Arrays.stream(sequences).mapToObj(examples::get).toList();
  }

  /** A sequence's main subject alone, with fewer frames, evenly spaced. */
  DescribedExample shortened(int sequence, int frames) {
    Subject whole = subject(sequence).orElseThrow();
    int[] kept = Cropper.evenlySpaced(whole.description().length(), frames);
    DescribedExample example = examples.get(sequence);
    return new DescribedExample(
        example.label(), example.session(), example.name(), List.of(whole.keeping(kept)));
  }

  Recipe recipe(Contender contender) {
    return new Recipe(contender.settings(), pipeline);
  }

  private Description blank() {
    Map<String, FrameSet> views = new LinkedHashMap<>();
    for (String kind : pipeline.descriptorKeys()) {
      views.put(kind, FrameSet.of(List.of(new float[dimension(kind)])));
    }
    return new Description(views);
  }
}

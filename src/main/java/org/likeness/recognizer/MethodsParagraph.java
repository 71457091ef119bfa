package org.likeness.recognizer;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.likeness.face.detect.Alignment;
import org.likeness.lighting.Lighting;
import org.likeness.task.Keys;
import org.likeness.task.Text;
import org.likeness.threshold.Threshold;

/** A recognizer as a paper's methods section would state it, with the works to cite. */
public final class MethodsParagraph {
  private static final String IMAGEJ =
      "Schneider, Rasband and Eliceiri 2012. NIH Image to ImageJ: 25 years of image analysis. Nature Methods 9.";

  private final List<String> references = new ArrayList<>();

  private MethodsParagraph() {}

  /** The paragraph, and then a line for each reference. */
  public static List<String> of(Recognizer recognizer) {
    return new MethodsParagraph().write(recognizer);
  }

  private List<String> write(Recognizer recognizer) {
    Pipeline pipeline = recognizer.pipeline();
    Threshold threshold = recognizer.threshold();
    List<String> lines = new ArrayList<>();
    lines.add(
        String.join(
            " ",
            Text.format(
                "The %s were classified with Likeness %s for ImageJ%s, trained on %s of %s.",
                pipeline.content().key(),
                recognizer.training().provenance().likeness(),
                cite(List.of(IMAGEJ)),
                Text.count(recognizer.roster().sequences().size(), "example"),
                Text.count(recognizer.labels().size(), "label")),
            Text.format(
                "Each example was %s, in up to %s%s.",
                cropping(pipeline.cropping()),
                Text.count(pipeline.frames(), "frame"),
                lighting(pipeline.lighting())),
            "The descriptors available to training were: "
                + pipeline.descriptors().stream()
                    .map(one -> one.label() + cite(one.references()))
                    .collect(Collectors.joining("; "))
                + ".",
            "The classifier"
                + cite(recognizer.settings().chosenMethod().references())
                + " was: "
                + recognizer.training().choices()
                + ".",
            Text.format(
                "Scores below %.4f were called unknown (%s).",
                threshold.value(), threshold.basis())));
    references.forEach(work -> lines.add("[" + (references.indexOf(work) + 1) + "] " + work));
    return lines;
  }

  private static String cropping(Cropping cropping) {
    String place =
        switch (cropping.crop()) {
          case FACES -> "a face that was detected and followed";
          case ROI -> "a marked region";
          case AVERAGE -> "the same region of a picture";
          case NONE -> "a whole picture";
        };
    return place
        + (cropping.align() == Alignment.NONE ? "" : ", aligned by its landmarks")
        + ", scaled to "
        + cropping.size()
        + " pixels where a descriptor takes one size";
  }

  private String lighting(Lighting lighting) {
    return lighting == Lighting.NONE
        ? ""
        : ", with its lighting normalised ("
            + Keys.of(lighting)
            + ")"
            + cite(lighting.references());
  }

  private String cite(List<String> works) {
    works.stream().filter(work -> !references.contains(work)).forEach(references::add);
    return works.stream()
        .map(work -> " [" + (references.indexOf(work) + 1) + "]")
        .collect(Collectors.joining());
  }
}

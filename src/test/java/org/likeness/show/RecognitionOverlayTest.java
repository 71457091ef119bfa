package org.likeness.show;

import static org.assertj.core.api.Assertions.assertThat;

import ij.ImagePlus;
import ij.process.ByteProcessor;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.likeness.image.Box;
import org.likeness.image.Sighting;
import org.likeness.io.ImageSource;
import org.likeness.io.InputOptions;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.recognizer.Candidate;
import org.likeness.recognizer.Decision;
import org.likeness.recognizer.Recognition;
import org.likeness.recognizer.Verdict;
import org.likeness.task.Task;

class RecognitionOverlayTest {
  @Test
  void aBoxCarriesTheNumberByWhichAnUpdateNamesIt() {
    ImagePlus image = new ImagePlus("photo", new ByteProcessor(100, 100));
    Verdict verdict = new Verdict(Decision.UNKNOWN, new Candidate("anna", 0.9), 0.96, null, 0.5);
    Recognition second =
        new Recognition(2, verdict, List.of(new Sighting(0, new Box(5, 5, 40, 40))), null);
    RecognitionOverlay.draw(
        ImageSource.of(image, InputOptions.DEFAULTS, Task.silent()), List.of(second));
    assertThat(image.getOverlay().get(0).getProperty(MarkedRoi.TRACK_PROPERTY)).isEqualTo("2");
  }
}

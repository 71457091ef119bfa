package org.likeness.host;

import static org.assertj.core.api.Assertions.assertThat;

import ij.IJ;
import ij.ImagePlus;
import ij.gui.Overlay;
import ij.gui.Roi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.io.marks.RoiFiles;
import org.likeness.recognizer.Recognizer;
import org.likeness.testing.Cli;

class RoiGroupsInShellTest {
  @Test
  void groupsHaveTheNamesThatImageJSavedAndLogNothing(@TempDir Path folder)
      throws IOException, InterruptedException {
    ImagePlus field = IJ.openImage("test-images/field/field.tif");
    field.setOverlay(new Overlay());
    for (Roi roi : RoiFiles.read(Path.of("test-images/field/examples.zip"))) {
      roi.setGroup(roi.getName().startsWith("colony") ? 1 : 3);
      field.getOverlay().add(roi);
    }
    IJ.saveAsTiff(field, folder.resolve("field.tif").toString());
    Files.writeString(folder.resolve("IJ_Prefs.txt"), ".group.names=Colony,,Other\n");

    Cli run =
        new Jvm(folder)
            .run(
                Shell.class,
                "train",
                "--input=field.tif",
                "--model=m.likeness",
                "--content=objects",
                "--descriptor=hog");

    assertThat(run.out() + run.err()).contains("Saved").doesNotContain("LUT");
    assertThat(Recognizer.load(folder.resolve("m.likeness")).labels())
        .containsExactly("Colony", "Other");
  }
}

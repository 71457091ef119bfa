package org.likeness.io.marks;

import ij.IJ;
import ij.Prefs;
import ij.gui.Roi;
import ij.process.LUT;
import java.awt.Color;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Stream;
import org.likeness.io.file.Faults;

/** Gives ROI groups in the shell what ImageJ sets up for them when it starts. */
public final class RoiGroups {
  private static boolean prepared;

  private RoiGroups() {}

  /** The name that the user gave a group in ImageJ, else its number. */
  public static String name(int group) {
    prepare();
    return Objects.requireNonNullElse(Roi.getGroupName(group), "group " + group);
  }

  /** Must come before ROIs are decoded. It leaves an ImageJ that has a window as it is. */
  public static synchronized void prepare() {
    if (!prepared && IJ.getInstance() == null) {
      prepared = true;
      if (Roi.getGroupNames() == null) {
        Roi.setGroupNames(savedPreferences().getProperty(".group.names"));
      }
      if (Stream.of("Glasbey.lut", "glasbey.lut")
          .noneMatch(name -> new File(IJ.getDir("luts"), name).isFile())) {
        giveColours();
      }
    }
  }

  /** ImageJ's own loader would also apply options that change results, and may move the file. */
  private static Properties savedPreferences() {
    Properties saved = new Properties();
    Path file = Path.of(Prefs.getPrefsDir(), Prefs.PREFS_NAME);
    if (Files.isReadable(file)) {
      try (InputStream in = Files.newInputStream(file)) {
        saved.load(in);
      } catch (IOException e) {
        throw Faults.explain(file, e);
      }
    }
    return saved;
  }

  /** Without a table of colours, which has no setter, ImageJ logs a line for each grouped ROI. */
  private static void giveColours() {
    try {
      Field table = Roi.class.getDeclaredField("glasbeyLut");
      table.setAccessible(true);
      table.set(null, LUT.createLutFromColor(Color.YELLOW));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("This version of ImageJ is not supported.", e);
    }
  }
}

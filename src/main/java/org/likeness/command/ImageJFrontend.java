package org.likeness.command;

import ij.IJ;
import ij.ImagePlus;
import ij.Prefs;
import ij.WindowManager;
import ij.macro.Interpreter;
import ij.measure.ResultsTable;
import ij.plugin.filter.Analyzer;
import java.awt.GraphicsEnvironment;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** A running ImageJ, with or without a display: its status bar, log, windows and Esc key. */
public final class ImageJFrontend implements Frontend {
  private static final long NANOS_BETWEEN_UPDATES = 50_000_000;

  /** The tables that commands showed, with their text. Only these, unedited, are ever replaced. */
  private static final Map<ResultsTable, String> SHOWN =
      Collections.synchronizedMap(new WeakHashMap<>());

  private final Thread caller = Thread.currentThread();
  private volatile long lastUpdate = System.nanoTime();

  @Override
  public void progress(String stage, long done, long total) {
    long now = System.nanoTime();
    if (hasDisplay() && (done == total || now - lastUpdate > NANOS_BETWEEN_UPDATES)) {
      lastUpdate = now;
      IJ.showStatus(done == total ? "" : stage + ": " + done + "/" + total + " (Esc stops)");
      IJ.showProgress((double) done / total);
    }
  }

  @Override
  public void note(String line) {
    // The log obeys a line that starts with a backslash, such as a label "\Clear".
    line.lines().forEach(part -> IJ.log(part.startsWith("\\") ? " " + part : part));
  }

  @Override
  public boolean isCancelled() {
    return IJ.escapePressed() || caller.isInterrupted();
  }

  @Override
  public int threads() {
    return Prefs.getThreads();
  }

  @Override
  public boolean hasDisplay() {
    return !GraphicsEnvironment.isHeadless() && IJ.getInstance() != null;
  }

  @Override
  public boolean takesImages() {
    return true;
  }

  @Override
  public void show(ImagePlus image) {
    image.setTitle(WindowManager.makeUniqueName(image.getTitle()));
    if (hasDisplay() || IJ.isMacro() || Interpreter.isBatchMode()) {
      image.show();
    } else {
      WindowManager.setTempCurrentImage(image);
    }
  }

  @Override
  public void show(String title, ResultsTable table) {
    if (hasDisplay()) {
      String free = title;
      for (int n = 1; isUsers(ResultsTable.getResultsTable(free)); n++) {
        free = title + "-" + n;
      }
      table.show(free);
      // The window may hold a copy.
      markShown(ResultsTable.getResultsTable(free));
      return;
    }
    note(TableText.of(table));
    // Without windows, Results is the only table that a macro can read.
    if (isUsers(Analyzer.getResultsTable())) {
      note("The Results table is in use, so it does not hold these rows. Clear it first.");
    } else {
      Analyzer.setResultsTable(table);
      markShown(table);
    }
  }

  private static boolean isUsers(@Nullable ResultsTable table) {
    return table != null && table.size() > 0 && !TableText.of(table).equals(SHOWN.get(table));
  }

  private static void markShown(@Nullable ResultsTable table) {
    if (table != null) {
      SHOWN.put(table, TableText.of(table));
    }
  }
}

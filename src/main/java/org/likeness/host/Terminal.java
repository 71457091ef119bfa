package org.likeness.host;

import java.io.PrintStream;
import org.likeness.command.Frontend;
import org.likeness.task.Text;

/**
 * A shell: results on standard output, and a progress bar on standard error if a person watches.
 */
final class Terminal implements Frontend {
  private static final long NANOS_BETWEEN_UPDATES = 100_000_000;
  private static final int BAR_WIDTH = 24;
  private static final String ERASE_LINE = "\r\033[K";

  private final PrintStream out;
  private final PrintStream err;
  private final boolean watched;
  private long lastUpdate = System.nanoTime();
  private boolean barShown;
  private int threads = Runtime.getRuntime().availableProcessors();
  private volatile boolean cancelled;

  Terminal(PrintStream out, PrintStream err, boolean watched) {
    this.out = out;
    this.err = err;
    this.watched = watched;
  }

  void setThreads(int threads) {
    this.threads = threads;
  }

  void cancel() {
    cancelled = true;
  }

  synchronized void error(String message) {
    eraseBar();
    err.println(message);
  }

  synchronized void eraseBar() {
    if (barShown) {
      err.print(ERASE_LINE);
      err.flush();
      barShown = false;
    }
  }

  @Override
  public void progress(String stage, long done, long total) {
    if (watched) {
      drawBar(stage, done, total);
    }
  }

  private synchronized void drawBar(String stage, long done, long total) {
    long now = System.nanoTime();
    if (done >= total) {
      eraseBar();
    } else if (now - lastUpdate > NANOS_BETWEEN_UPDATES) {
      String bar = "#".repeat((int) (BAR_WIDTH * done / total));
      String rest = " ".repeat(BAR_WIDTH - bar.length());
      err.print(Text.format("%s[%s%s] %d/%d %.36s", ERASE_LINE, bar, rest, done, total, stage));
      err.flush();
      lastUpdate = now;
      barShown = true;
    }
  }

  @Override
  public synchronized void note(String line) {
    eraseBar();
    out.println(line);
  }

  @Override
  public boolean isCancelled() {
    return cancelled;
  }

  @Override
  public int threads() {
    return threads;
  }
}

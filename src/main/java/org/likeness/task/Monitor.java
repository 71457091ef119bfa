package org.likeness.task;

/** The caller's view of a running job. Any thread may call it. */
@PublicApi
public interface Monitor {
  /** Shows nothing and never cancels. */
  Monitor SILENT = new Monitor() {};

  /** Reports that {@code done} of the {@code total} steps of a stage are finished. */
  default void progress(String stage, long done, long total) {}

  /** Passes on a line that the user should read, such as a choice that was made for them. */
  default void note(String line) {}

  /** Polled often, so it must be cheap. */
  default boolean isCancelled() {
    return false;
  }
}

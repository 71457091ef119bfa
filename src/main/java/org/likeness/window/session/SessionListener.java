package org.likeness.window.session;

/** Hears of background work, on the thread that owns the session. */
public interface SessionListener {
  /** Something that a view shows is different. */
  default void changed() {}

  /** {@code done} of the {@code total} steps of a long stage are finished. */
  default void progress(String stage, long done, long total) {}

  void failed(Throwable cause);
}

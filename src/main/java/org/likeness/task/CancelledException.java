package org.likeness.task;

/** Unwinds a job that the user stopped. No {@link LikenessException}, so batches do not go on. */
@PublicApi
public final class CancelledException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public CancelledException() {
    super("Cancelled.");
  }
}

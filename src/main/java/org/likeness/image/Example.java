package org.likeness.image;

import org.likeness.task.PublicApi;

/**
 * A labelled sequence.
 *
 * @param session the recording session, which no split cuts; empty where none is known
 */
@PublicApi
public record Example(String label, String session, FrameSource source) {
  /** An example that belongs to no session. */
  public Example(String label, FrameSource source) {
    this(label, "", source);
  }
}

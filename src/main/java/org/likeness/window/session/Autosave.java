package org.likeness.window.session;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Executor;
import org.apache.commons.io.FileUtils;

/** A copy of the work that is written after every edit, so that a crash loses nothing. */
public final class Autosave implements AutoCloseable {
  private final WorkFolder folder;
  private final LatestWorker writing;

  /** Only the writing thread uses it. */
  private final Set<String> written = new HashSet<>();

  private Labelling kept;
  private boolean discarded;

  /** Keeps the work that begins as {@code start}, under the folder {@code drafts}. */
  public Autosave(Path drafts, Work start, Executor owner, SessionListener listener) {
    folder = of(drafts, start.pictures().location());
    writing = new LatestWorker(owner, listener);
    kept = start.labelling();
  }

  /** Where the draft of the pictures at a {@linkplain Pictures#location() location} is. */
  public static WorkFolder of(Path drafts, String location) {
    return new WorkFolder(
        drafts.resolve(
            UUID.nameUUIDFromBytes(location.getBytes(StandardCharsets.UTF_8)).toString()));
  }

  /** Writes the session's work in the background, if it has changed. */
  public void keep(Session session) {
    Labelling now = session.labelling();
    // An earlier sitting's draft stays until there is a label to put in its place.
    if (!discarded && !now.equals(kept) && !(now.labels().isEmpty() && kept.labels().isEmpty())) {
      kept = now;
      Work work = session.work();
      writing.start(
          (task, reply) -> {
            folder.write(work, written);
            written.addAll(work.objects().keySet());
          });
    }
  }

  /** Deletes what this sitting wrote. */
  public void discard() {
    discarded = true;
    writing.start(
        (task, reply) -> {
          if (!written.isEmpty()) {
            FileUtils.deleteQuietly(folder.folder().toFile());
            written.clear();
          }
        });
  }

  public boolean isBusy() {
    return writing.isBusy();
  }

  @Override
  public void close() {
    writing.finish();
  }
}

package org.likeness.task;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.output.CloseShieldOutputStream;

/**
 * A hidden file that becomes its target once it is whole. It is locked while it is written, so that
 * a later job can tell, and remove, one that a killed job left: it may hold personal data.
 */
final class Draft implements AutoCloseable {
  private static final String UUID_GLOB = "????????-????-????-????-????????????.part";

  /** On some clusters a lock holds within one node, so other files' drafts get this long. */
  private static final Duration GRACE = Duration.ofHours(1);

  /** Closing any channel to a file drops this process's lock on it, so its own are not opened. */
  private static final Set<Path> OWN = ConcurrentHashMap.newKeySet();

  private final Path target;
  private final Path path;
  private final FileChannel channel;

  Draft(Path target) throws IOException {
    this.target = target;
    path = target.resolveSibling(prefix(target) + UUID.randomUUID() + ".part");
    OWN.add(path);
    channel = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    tryLock(channel, false);
  }

  /** Writes the content, and puts the draft in the target's place. */
  void commit(AtomicFile.Content content) throws IOException {
    // A model holds biometric data: replacing it must not widen who can read it.
    if (Files.exists(target)
        && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(path, Files.getPosixFilePermissions(target));
    }
    OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
    content.writeTo(CloseShieldOutputStream.wrap(out));
    out.flush();
    channel.force(false);
    Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public void close() throws IOException {
    channel.close();
    Files.deleteIfExists(path);
    OWN.remove(path);
  }

  /** Deletes the drafts that killed jobs left beside a file. */
  static void removeAbandoned(Path target) throws IOException {
    try (DirectoryStream<Path> drafts =
        Files.newDirectoryStream(target.getParent(), ".*" + UUID_GLOB)) {
      for (Path draft : drafts) {
        if (!OWN.contains(draft)) {
          removeIfAbandoned(draft, draft.getFileName().toString().startsWith(prefix(target)));
        }
      }
    }
  }

  private static void removeIfAbandoned(Path draft, boolean ofTarget) {
    try (FileChannel reading = FileChannel.open(draft, StandardOpenOption.READ)) {
      boolean old =
          Files.getLastModifiedTime(draft).toInstant().plus(GRACE).isBefore(Instant.now());
      // A new draft is empty until it is locked.
      if ((old || (ofTarget && reading.size() > 0)) && tryLock(reading, true)) {
        Files.delete(draft);
      }
    } catch (IOException e) {
      // It was finished meanwhile, or is another user's: neither stops this job.
    }
  }

  /** False only where another process holds the lock; some file systems have no locks. */
  private static boolean tryLock(FileChannel file, boolean shared) {
    try {
      return file.tryLock(0, Long.MAX_VALUE, shared) != null;
    } catch (IOException e) {
      return true;
    }
  }

  /** Of a fixed length, since the target's own name may be as long as a name can be. */
  private static String prefix(Path target) {
    return Text.format(".%08x-", target.getFileName().toString().hashCode());
  }
}

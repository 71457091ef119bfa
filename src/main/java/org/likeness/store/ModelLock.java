package org.likeness.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.Text;

/** Lets one job at a time change a model file, across threads and processes. */
public final class ModelLock {
  private static final long POLL_NANOS = 50_000_000;

  /** Closing any channel to a file drops the whole process's lock on it, so threads queue here. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private ModelLock() {}

  /** Runs {@code change} once no other job holds {@code model}. Waiting can be cancelled. */
  public static <T> T holding(Path model, Task task, Supplier<T> change) {
    try {
      // The model itself is replaced on saving, so the lock is on a file that stays.
      Path real = model.toRealPath();
      Path lockFile = real.resolveSibling("." + real.getFileName() + ".lock");
      while (!HELD.add(lockFile)) {
        pause(task);
      }
      try (FileChannel channel = openForAnyUser(lockFile, task)) {
        while (channel.tryLock() == null) {
          pause(task);
        }
        return change.get();
      } finally {
        HELD.remove(lockFile);
      }
    } catch (NoSuchFileException e) {
      throw new LikenessException(
          "There is no recognizer file at " + model + ". Check the path.", e);
    } catch (IOException e) {
      throw new LikenessException(
          Text.format(
              "%s could not be locked (%s). Check that its folder is writable.",
              model, e.getMessage()),
          e);
    }
  }

  /** The file is empty, so everyone who may change the model may write to it. */
  private static FileChannel openForAnyUser(Path lockFile, Task task) throws IOException {
    if (Files.exists(lockFile) && !Files.isWritable(lockFile)) {
      try (FileChannel others = FileChannel.open(lockFile, StandardOpenOption.READ)) {
        while (others.tryLock(0, Long.MAX_VALUE, true) == null) {
          pause(task);
        }
        Files.delete(lockFile);
      }
    }
    if (lockFile.toFile().createNewFile()) {
      lockFile.toFile().setReadable(true, false);
      lockFile.toFile().setWritable(true, false);
    }
    return FileChannel.open(lockFile, StandardOpenOption.WRITE);
  }

  private static void pause(Task task) {
    task.progress("Waiting for another update", 0, 1);
    LockSupport.parkNanos(POLL_NANOS);
  }
}

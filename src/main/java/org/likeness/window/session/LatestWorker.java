package org.likeness.window.session;

import ij.Prefs;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.likeness.task.Monitor;
import org.likeness.task.Task;

/** A background thread on which only the newest job counts: it cancels those before it. */
public final class LatestWorker implements AutoCloseable {
  private final ExecutorService thread = Executors.newSingleThreadExecutor(LatestWorker::newThread);
  private final AtomicInteger newest = new AtomicInteger();
  private final Executor owner;
  private final SessionListener listener;
  private boolean busy;

  /** Background work. What it hands to {@code reply} runs for the owner, unless it is outdated. */
  @FunctionalInterface
  public interface Job {
    void run(Task task, Executor reply);
  }

  /** {@code owner} runs things on the one thread that calls this worker. */
  public LatestWorker(Executor owner, SessionListener listener) {
    this.owner = owner;
    this.listener = listener;
  }

  public void start(Job job) {
    int number = newest.incrementAndGet();
    Executor reply =
        step ->
            owner.execute(
                () -> {
                  if (newest.get() == number) {
                    step.run();
                  }
                });
    Monitor monitor =
        new Monitor() {
          @Override
          public void progress(String stage, long done, long total) {
            reply.execute(() -> listener.progress(stage, done, total));
          }

          @Override
          public boolean isCancelled() {
            return newest.get() != number;
          }
        };
    busy = true;
    thread.execute(() -> run(job, new Task(Prefs.getThreads(), monitor), reply));
  }

  /** Whether the newest job has yet to end. */
  public boolean isBusy() {
    return busy;
  }

  public void cancel() {
    newest.incrementAndGet();
    busy = false;
  }

  /** Lets the newest job end, and takes no more. */
  public void finish() {
    thread.shutdown();
  }

  @Override
  public void close() {
    cancel();
    finish();
  }

  private void run(Job job, Task task, Executor reply) {
    try {
      task.checkCancelled();
      job.run(task, reply);
    } catch (RuntimeException | OutOfMemoryError | LinkageError e) {
      // A job that was cancelled is outdated, so its exception reaches nobody.
      reply.execute(() -> listener.failed(e));
    }
    reply.execute(
        () -> {
          busy = false;
          listener.changed();
        });
  }

  private static Thread newThread(Runnable work) {
    Thread thread = new Thread(work, "Label and Learn");
    thread.setDaemon(true);
    return thread;
  }
}

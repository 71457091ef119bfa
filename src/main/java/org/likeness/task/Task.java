package org.likeness.task;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A job's share of the processor, and its line to the user.
 *
 * <p>Loops may nest. They draw on one budget of threads, so an inner loop goes parallel only when
 * the outer one leaves a thread idle. Only the outermost loop reports progress.
 */
@PublicApi
public final class Task {
  private static final ExecutorService WORKERS = Executors.newCachedThreadPool(Task::newWorker);

  private final Monitor monitor;
  private final int threads;
  private final Semaphore idleThreads;
  private final AtomicBoolean reporting = new AtomicBoolean();

  public Task(int threads, Monitor monitor) {
    this(Math.max(1, threads), monitor, new Semaphore(Math.max(1, threads) - 1));
  }

  private Task(int threads, Monitor monitor, Semaphore idleThreads) {
    this.monitor = monitor;
    this.threads = threads;
    this.idleThreads = idleThreads;
  }

  /** A task on the same threads that is cancelled with this one, but reports nothing. */
  public Task muted() {
    Monitor cancelling =
        new Monitor() {
          @Override
          public boolean isCancelled() {
            return monitor.isCancelled();
          }
        };
    return new Task(threads, cancelling, idleThreads);
  }

  /** A task on every core that reports to nobody. */
  public static Task silent() {
    return new Task(Runtime.getRuntime().availableProcessors(), Monitor.SILENT);
  }

  public int threads() {
    return threads;
  }

  /** Tells the user something worth keeping in a log. */
  public void note(String line) {
    monitor.note(line);
  }

  /** Reports the progress of a sequential loop, unless it runs within a loop that reports. */
  public void progress(String stage, long done, long total) {
    checkCancelled();
    if (!reporting.get()) {
      monitor.progress(stage, done, total);
    }
  }

  /** Throws {@link CancelledException} if the user asked to stop. */
  public void checkCancelled() {
    if (monitor.isCancelled()) {
      throw new CancelledException();
    }
  }

  /**
   * Runs {@code step} for 0 to {@code count - 1} in parallel, starting them in order, and blocks
   * until all have ended. Of several failures, that of the lowest index is thrown.
   */
  public void forEach(String stage, int count, IntConsumer step) {
    loop(stage, count, step);
  }

  private void loop(@Nullable String stage, int count, IntConsumer step) {
    // A loop of one step has no progress to show, so it leaves that to the loops within.
    boolean outermost = count > 1 && reporting.compareAndSet(false, true);
    try {
      new Loop(outermost ? stage : null, count, step).run();
    } finally {
      if (outermost) {
        reporting.set(false);
      }
    }
  }

  /** Runs a few jobs side by side, as one step of a loop that reports its own progress. */
  public void together(Runnable... jobs) {
    loop(null, jobs.length, i -> jobs[i].run());
  }

  /** Applies {@code step} to every item in parallel, and keeps their order. */
  public <T, R> List<R> map(String stage, List<T> items, Function<? super T, ? extends R> step) {
    AtomicReferenceArray<R> results = new AtomicReferenceArray<>(items.size());
    forEach(stage, items.size(), i -> results.set(i, step.apply(items.get(i))));
    return IntStream.range(0, items.size()).mapToObj(results::get).toList();
  }

  /** As {@link #map}, but hands on each result as soon as all before it are done, one at a time. */
  public <T, R> void inOrder(
      String stage, List<T> items, Function<? super T, ? extends R> step, Consumer<R> finished) {
    Map<Integer, R> waiting = new HashMap<>();
    AtomicInteger due = new AtomicInteger();
    forEach(
        stage,
        items.size(),
        i -> {
          R result = step.apply(items.get(i));
          synchronized (waiting) {
            waiting.put(i, result);
            for (R next = waiting.remove(due.get());
                next != null;
                next = waiting.remove(due.incrementAndGet())) {
              finished.accept(next);
            }
          }
        });
  }

  private static Thread newWorker(Runnable work) {
    Thread worker = new Thread(work, "Likeness worker");
    worker.setDaemon(true);
    return worker;
  }

  private final class Loop {
    private final @Nullable String stage;
    private final int count;
    private final IntConsumer step;
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicInteger done = new AtomicInteger();
    private final AtomicInteger running = new AtomicInteger(1);
    private final Semaphore ended = new Semaphore(0);
    private volatile @Nullable Throwable failure;
    private int failedIndex = Integer.MAX_VALUE;

    Loop(@Nullable String stage, int count, IntConsumer step) {
      this.stage = stage;
      this.count = count;
      this.step = step;
    }

    void run() {
      work();
      if (running.decrementAndGet() > 0) {
        // The caller lends its thread while it waits, and takes over that of the last worker.
        idleThreads.release();
        ended.acquireUninterruptibly();
      }
      if (failure instanceof RuntimeException exception) {
        throw exception;
      }
      if (failure instanceof Error error) {
        throw error;
      }
    }

    private void work() {
      while (failure == null) {
        int index = next.getAndIncrement();
        if (index >= count) {
          return;
        }
        try {
          if (index + 1 < count && idleThreads.tryAcquire()) {
            running.incrementAndGet();
            WORKERS.execute(this::assist);
          }
          checkCancelled();
          step.accept(index);
          if (stage != null) {
            monitor.progress(stage, done.incrementAndGet(), count);
          }
        } catch (RuntimeException | Error e) {
          fail(index, e);
        }
      }
    }

    private void assist() {
      work();
      (running.decrementAndGet() == 0 ? ended : idleThreads).release();
    }

    private synchronized void fail(int index, Throwable cause) {
      if (index < failedIndex) {
        failedIndex = index;
        failure = cause;
      }
    }
  }
}

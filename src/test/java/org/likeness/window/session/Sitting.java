package org.likeness.window.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A session that the calling thread owns, as the event thread does in the window. */
public final class Sitting implements Executor, SessionListener, AutoCloseable {
  private static final int SECONDS_BEFORE_GIVING_UP = 600;

  private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
  private final List<Throwable> failures = new ArrayList<>();
  private final Session session;

  /** Returns once all objects are described. */
  public Sitting(Work work) {
    session = new Session(work, this, this);
    session.prepare(0);
    settle();
  }

  public Session session() {
    return session;
  }

  public List<Throwable> failures() {
    return failures;
  }

  /** Labels objects in one step, and does not wait. */
  public void label(List<Item> items, String name) {
    session.edit(all -> all.adding(name).labelling(items.stream().map(Item::id).toList(), name));
  }

  /** Waits until the background work has ended. */
  public void settle() {
    runWhile(session::isBusy);
  }

  /** Takes the replies of the background threads for as long as a condition holds. */
  public void runWhile(BooleanSupplier condition) {
    try {
      while (condition.getAsBoolean()) {
        Objects.requireNonNull(events.poll(SECONDS_BEFORE_GIVING_UP, TimeUnit.SECONDS), "no reply")
            .run();
      }
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  @Override
  public void execute(Runnable event) {
    events.add(event);
  }

  @Override
  public void failed(Throwable cause) {
    failures.add(cause);
  }

  @Override
  public void close() {
    session.close();
  }
}

package org.likeness.window.session;

import java.util.ArrayDeque;
import java.util.Deque;

/** A value, with every earlier one to go back to. */
public final class History<T> {
  private final Deque<T> before = new ArrayDeque<>();
  private final Deque<T> after = new ArrayDeque<>();
  private T now;

  public History(T start) {
    now = start;
  }

  public T now() {
    return now;
  }

  /** Makes a value the current one. One that equals it is no step. */
  public void set(T next) {
    if (!next.equals(now)) {
      before.push(now);
      after.clear();
      now = next;
    }
  }

  public boolean canUndo() {
    return !before.isEmpty();
  }

  public boolean canRedo() {
    return !after.isEmpty();
  }

  public void undo() {
    move(before, after);
  }

  public void redo() {
    move(after, before);
  }

  private void move(Deque<T> from, Deque<T> to) {
    if (!from.isEmpty()) {
      to.push(now);
      now = from.pop();
    }
  }
}

package org.likeness.task;

/** A wrong call: an unknown key, a bad value, or options that contradict each other. */
public class UsageException extends LikenessException {
  private static final long serialVersionUID = 1L;

  public UsageException(String message) {
    super(message);
  }
}

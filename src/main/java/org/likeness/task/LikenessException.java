package org.likeness.task;

/** A failure that the user can act on. Its message names the file, the cause and the remedy. */
@PublicApi
public class LikenessException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public LikenessException(String message) {
    super(message);
  }

  public LikenessException(String message, Throwable cause) {
    super(message, cause);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}

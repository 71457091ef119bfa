package org.likeness.option;

import org.likeness.task.UsageException;

/** A value that an option does not take. */
public final class BadValueException extends UsageException {
  private static final long serialVersionUID = 1L;

  private final String forDialog;

  BadValueException(Option option, String complaint) {
    super(option.key() + complaint);
    forDialog = option.label() + complaint;
  }

  /** The message with the option's label, for where its key is not shown. */
  public String forDialog() {
    return forDialog;
  }
}

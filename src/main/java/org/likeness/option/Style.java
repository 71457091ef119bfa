package org.likeness.option;

import org.likeness.task.PublicApi;

/** What a file option names, as the {@code style} of its parameter. The words are SciJava's. */
@PublicApi
public final class Style {
  public static final String READ_FILE = "open";
  public static final String READ_FOLDER = "directory";
  public static final String READ_FILE_OR_FOLDER = "both";
  public static final String WRITE_FILE = "save";
  public static final String WRITE_FOLDER = "directory,save";
  public static final String WRITE_FILE_OR_FOLDER = "both,save";

  private Style() {}
}

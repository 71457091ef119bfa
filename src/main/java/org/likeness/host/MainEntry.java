package org.likeness.host;

import java.lang.reflect.InvocationTargetException;

/**
 * Starts the shell for the launcher, and the installer for {@code java -jar}.
 *
 * <p>The build compiles this class and {@link MenuEntry} for Java 8, which can load no other class
 * of Likeness, so that its user is told what to do. They reach the others by name alone.
 */
public final class MainEntry {
  /** The format of Java 17's classes. */
  private static final double CLASS_VERSION = 61;

  private MainEntry() {}

  public static void main(String[] arguments) throws Throwable {
    if (isJavaTooOld()) {
      System.err.println(needs() + " Install a newer Java, and set JAVA_HOME to its folder.");
      System.exit(1);
    }
    String program = System.getProperty("likeness.launcher") == null ? "Installer" : "Shell";
    try {
      Class.forName("org.likeness.host." + program)
          .getMethod("main", String[].class)
          .invoke(null, (Object) arguments);
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }

  static boolean isJavaTooOld() {
    return Double.parseDouble(System.getProperty("java.class.version")) < CLASS_VERSION;
  }

  static String needs() {
    return "Likeness needs Java 17 or newer, and this is Java "
        + System.getProperty("java.version")
        + ".";
  }
}

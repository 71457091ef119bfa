package org.likeness.host;

import ij.IJ;
import ij.plugin.PlugIn;

/** What ImageJ's menu calls. It is compiled for Java 8, as {@link MainEntry} explains. */
public final class MenuEntry implements PlugIn {
  @Override
  public void run(String command) {
    if (MainEntry.isJavaTooOld()) {
      IJ.error(
          "Likeness",
          MainEntry.needs()
              + "\nDownload the latest Fiji from fiji.sc, and install Likeness into that.");
      return;
    }
    try {
      Class<?> bridge = Class.forName("org.likeness.host.Bridge");
      bridge.asSubclass(PlugIn.class).getConstructor().newInstance().run(command);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}

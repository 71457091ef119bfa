package org.likeness.window.session;

/** How much of an object in a stack gets one label and one answer. */
public enum Scope {
  TRACK,
  FRAME
}

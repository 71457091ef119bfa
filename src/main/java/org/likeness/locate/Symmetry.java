package org.likeness.locate;

/** Whether a filter takes its objects to look the same from every side. */
public enum Symmetry {
  /** One filter over colour, contrast and edges, for objects at any angle and of several sizes. */
  ROUND,
  /** A template of the brightness, for objects of one shape that point one way. */
  NONE
}

package org.likeness.descriptor;

/** The features of a network of which nothing is known, not even the scale of its cosine. */
public interface AnyNetwork extends Descriptor {
  /** Its key, which is also that of the option that names a user's file. */
  String KEY = "network";

  /** The same network for aligned faces, which it sees upright and whose features it leaves be. */
  AnyNetwork forFaces();

  /** Refuses a user's file that is no such network, once, and not for each picture. */
  void check();

  @Override
  default boolean toleratesLighting() {
    return true;
  }
}

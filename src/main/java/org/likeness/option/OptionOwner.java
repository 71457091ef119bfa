package org.likeness.option;

import java.util.Map;

/** What the owner of some options knows of them beyond their annotations. */
public interface OptionOwner {
  /** Whether the option takes several of its values, between commas. */
  default boolean takesList(String key) {
    return false;
  }

  /** The only values that the option takes, each with a sentence or with empty text. */
  default Map<String, String> choices(String key) {
    return Map.of();
  }
}

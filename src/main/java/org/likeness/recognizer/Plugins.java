package org.likeness.recognizer;

import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import org.likeness.store.Extension;
import org.likeness.task.Keys;

/** The descriptors and methods that are installed. A {@code kind} is the interface of some. */
public interface Plugins {
  /** Each one's sentence for users, by its key, in order. */
  Map<String, String> descriptions(Class<? extends Extension> kind);

  /** The one with this key, set to those of the options that it has. */
  <T extends Extension> Optional<T> find(Class<T> kind, String key, Map<String, String> options);

  /** As {@link #find}, for the user's value of an option: a wrong one is refused. */
  default <T extends Extension> T create(
      Class<T> kind, String option, String key, Map<String, String> options) {
    return find(kind, key, options)
        .orElseThrow(() -> Keys.refusal(option, key, descriptions(kind).keySet()));
  }

  /** Refuses an option that none has, or a value that it does not take. */
  void check(String option, String value);

  /** Those on the class path of Likeness. */
  static Plugins installed() {
    return Installed.PLUGINS;
  }

  /** Holds the plugins, so that they are found once and only when needed. */
  final class Installed {
    private static final Plugins PLUGINS =
        ServiceLoader.load(Plugins.class, Plugins.class.getClassLoader()).findFirst().orElseThrow();

    private Installed() {}
  }
}

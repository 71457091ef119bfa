package org.likeness.plugin;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.likeness.option.Option;
import org.likeness.store.Extension;
import org.likeness.task.PublicApi;
import org.scijava.plugin.Plugin;
import org.scijava.plugin.SciJavaPlugin;

/**
 * A descriptor or a method in any jar. In its {@link Plugin} annotation, {@code name} is its key
 * and {@code description} a sentence for users. Its {@code Parameter} fields are its options: see
 * {@link Option}. They are set before it is used, and never change afterwards.
 */
@PublicApi
public abstract class LikenessPlugin implements SciJavaPlugin, Extension {
  @Override
  public final String key() {
    return getClass().getAnnotation(Plugin.class).name();
  }

  /** The annotation's label, or else the key. */
  public final String label() {
    String label = getClass().getAnnotation(Plugin.class).label();
    return label.isEmpty() ? key() : label;
  }

  @Override
  public final Map<String, String> options() {
    Map<String, String> values = new TreeMap<>();
    Option.allOf(this).forEach(option -> values.put(option.key(), option.text()));
    return values;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof LikenessPlugin plugin
        && key().equals(plugin.key())
        && options().equals(plugin.options());
  }

  @Override
  public final int hashCode() {
    return key().hashCode();
  }
}

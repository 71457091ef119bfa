package org.likeness.command;

import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.likeness.option.Option;
import org.likeness.plugin.IndexedPlugins;
import org.likeness.recognizer.Settings;
import org.scijava.plugin.Parameter;
import org.scijava.util.ClassUtils;

/**
 * A command that takes the options of every installed descriptor and method. SciJava's
 * CommandService sets only declared fields, so the fields here hand its values on to those options:
 * the usual ones by their keys, and any other through {@code options}.
 */
public abstract class PluginCommand extends ReadingCommand {
  @Parameter(required = false, persist = false, autoFill = false)
  @Nullable String degree;

  @Parameter(required = false, persist = false, autoFill = false)
  @Nullable String dimension;

  @Parameter(required = false, persist = false, autoFill = false)
  @Nullable String cost;

  @Parameter(required = false, persist = false, autoFill = false)
  @Nullable String distance;

  @Parameter(required = false, persist = false, autoFill = false)
  @Nullable String dictionary;

  @Parameter(required = false, persist = false, autoFill = false)
  @Nullable String uncertainty;

  @Parameter(required = false, persist = false, autoFill = false)
  @Nullable String components;

  @Parameter(required = false, persist = false, autoFill = false)
  @Nullable String scoring;

  @Parameter(required = false, persist = false, autoFill = false)
  @Nullable String alpha;

  @Parameter(required = false, persist = false, autoFill = false)
  @Nullable String beta;

  @Parameter(required = false, persist = false, autoFill = false)
  @Nullable String gamma;

  @Parameter(required = false, persist = false, autoFill = false)
  @Nullable String network;

  @Parameter(required = false, persist = false, autoFill = false)
  private Map<String, ?> options = Map.of();

  private final List<Option> ofPlugins = IndexedPlugins.options();

  @Override
  final List<Option> pluginOptions() {
    for (Field field : PluginCommand.class.getDeclaredFields()) {
      if (field.getType() == String.class
          && ClassUtils.getValue(field, this) instanceof String text) {
        Option.set(ofPlugins, Map.of(field.getName(), text));
      }
    }
    options.forEach((key, value) -> Option.set(ofPlugins, Map.of(key, value.toString())));
    return ofPlugins;
  }

  /** Settings with those of the plugins' options that differ from their defaults. */
  final Settings.Builder withPluginOptions() {
    Settings.Builder settings = Settings.builder();
    ofPlugins.stream()
        .filter(one -> !one.text().equals(one.defaultText()))
        .forEach(one -> settings.option(one.key(), one.text()));
    return settings;
  }
}

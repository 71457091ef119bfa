package org.likeness.plugin;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.likeness.descriptor.Descriptor;
import org.likeness.method.Method;
import org.likeness.option.Option;
import org.likeness.recognizer.Plugins;
import org.likeness.store.Extension;
import org.scijava.InstantiableException;
import org.scijava.plugin.DefaultPluginFinder;
import org.scijava.plugin.PluginInfo;

/** Finds the plugins in SciJava's index of the class path, without the cost of a context. */
public final class IndexedPlugins implements Plugins {
  private final List<PluginInfo<?>> index = new ArrayList<>();

  public IndexedPlugins() {
    new DefaultPluginFinder(IndexedPlugins.class.getClassLoader()).findPlugins(index);
    index.removeIf(plugin -> !LikenessPlugin.class.isAssignableFrom(plugin.getPluginType()));
    index.sort(Comparator.comparing(PluginInfo::getName));
  }

  /** The options of all plugins, at their defaults. Plugins that use one key share its option. */
  public static List<Option> options() {
    Map<String, Option> byKey = new LinkedHashMap<>();
    for (Class<? extends Extension> kind : List.of(Descriptor.class, Method.class)) {
      for (String key : Plugins.installed().descriptions(kind).keySet()) {
        Option.allOf(Plugins.installed().find(kind, key, Map.of()).orElseThrow())
            .forEach(option -> byKey.putIfAbsent(option.key(), option));
      }
    }
    return List.copyOf(byKey.values());
  }

  @Override
  public Map<String, String> descriptions(Class<? extends Extension> kind) {
    Map<String, String> descriptions = new LinkedHashMap<>();
    index.stream()
        .filter(plugin -> isUsable(plugin, kind))
        .forEach(plugin -> descriptions.put(plugin.getName(), plugin.getDescription()));
    return descriptions;
  }

  @Override
  public <T extends Extension> Optional<T> find(
      Class<T> kind, String key, Map<String, String> options) {
    Optional<T> found =
        index.stream()
            .filter(plugin -> plugin.getName().equals(key) && isUsable(plugin, kind))
            .findFirst()
            .map(plugin -> Option.newOwner(plugin.getPluginClass().asSubclass(kind)));
    found
        .map(Option::allOf)
        .orElse(List.of())
        .forEach(option -> option.set(options.getOrDefault(option.key(), "")));
    return found;
  }

  @Override
  public void check(String option, String value) {
    Option.set(options(), Map.of(option, value));
  }

  /** A plugin that lacks one of its libraries counts as missing, and does not stop the others. */
  private static boolean isUsable(PluginInfo<?> plugin, Class<?> kind) {
    try {
      return kind.isAssignableFrom(plugin.loadClass());
    } catch (InstantiableException e) {
      return false;
    }
  }
}

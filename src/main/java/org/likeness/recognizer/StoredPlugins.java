package org.likeness.recognizer;

import java.io.File;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.likeness.store.Extension;
import org.likeness.store.ModelManifest.Plugin;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/** Makes a model's plugins again, each with the very files that it was trained with. */
final class StoredPlugins {
  private final Path model;
  private final Map<String, Path> given;
  private final Set<String> unused;

  /** {@code given} has the files that the user names, by their options' keys. */
  StoredPlugins(Path model, Map<String, Path> given) {
    this.model = model;
    this.given = given;
    this.unused = new HashSet<>(given.keySet());
  }

  static Plugin stored(Extension plugin) {
    Map<String, String> options = new TreeMap<>(plugin.options());
    for (String key : plugin.checksums().keySet()) {
      options.computeIfPresent(key, (any, path) -> new File(path).getAbsolutePath());
    }
    return new Plugin(plugin.key(), options, new TreeMap<>(plugin.checksums()));
  }

  <T extends Extension> T restore(Class<T> kind, Plugin needed) {
    Map<String, String> options = new TreeMap<>(needed.options());
    needed.checksums().keySet().forEach(key -> options.put(key, find(kind, needed, key, options)));
    unused.removeAll(needed.checksums().keySet());
    return create(kind, needed, options);
  }

  /** Refuses a file that was given, and that no restored plugin takes. */
  void requireAllUsed() {
    if (!unused.isEmpty()) {
      throw new UsageException(
          Text.format(
              "%s was trained with no %s file. Leave %2$s out, or train a new model with it.",
              model, unused.iterator().next()));
    }
  }

  /** The user's file; or else the one beside the model, or where it was in training. */
  private String find(
      Class<? extends Extension> kind, Plugin needed, String key, Map<String, String> options) {
    String trained = Objects.requireNonNull(needed.options().get(key), key);
    // The path may be another system's.
    String name = trained.replaceFirst("(?s).*[/\\\\]", "");
    List<File> places =
        given.containsKey(key)
            ? List.of(given.get(key).toFile())
            : Stream.of(
                    new File(model.toAbsolutePath().toFile().getParent(), name), new File(trained))
                .filter(File::isFile)
                .toList();
    String checksum = String.valueOf(needed.checksums().get(key));
    for (File place : places) {
      Map<String, String> tried = new TreeMap<>(options);
      tried.put(key, place.getPath());
      if (checksum.equals(create(kind, needed, tried).checksums().get(key))) {
        return place.getPath();
      }
    }
    throw new LikenessException(
        Text.format(
            "%s was trained with the %s %s (SHA-256 %.12s), %s. Put that file beside the model, or give its path with %2$s.",
            model,
            key,
            name,
            checksum,
            places.isEmpty() ? "which was not found" : "and " + places.get(0) + " is another"));
  }

  private <T extends Extension> T create(
      Class<T> kind, Plugin needed, Map<String, String> options) {
    return Plugins.installed()
        .find(kind, needed.key(), options)
        .orElseThrow(
            () ->
                new LikenessException(
                    Text.format(
                        "%s needs the plugin \"%s\", which is not installed. Put its jar in ImageJ's plugins folder, or for the shell in the folder that LIKENESS_PLUGINS names.",
                        model, needed.key())));
  }
}

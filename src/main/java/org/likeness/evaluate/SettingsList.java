package org.likeness.evaluate;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Example;
import org.likeness.recognizer.Content;
import org.likeness.recognizer.Crop;
import org.likeness.recognizer.Describer;
import org.likeness.recognizer.Pipeline;
import org.likeness.recognizer.Settings;
import org.likeness.task.Task;
import org.likeness.task.UsageException;

/**
 * The settings to compare. They differ in method, descriptor or lighting; where none names a
 * method, each is tried with the protocol's own. Their members are the labels to let in.
 */
public record SettingsList(List<Settings> entries) {
  public SettingsList {
    entries = List.copyOf(new LinkedHashSet<>(entries));
    if (entries.isEmpty()) {
      throw new UsageException("There is nothing to evaluate. Give at least one method.");
    }
  }

  public static SettingsList of(Settings... entries) {
    return new SettingsList(List.of(entries));
  }

  /** Whether each mark on these examples is an object to be classified. */
  public boolean classifiesMarks(List<Example> examples, Task task) {
    Pipeline pipeline = Describer.resolve(mostTelling(), examples, task.muted()).pipeline();
    return !pipeline.content().labelsAreIndividuals() && pipeline.cropping().crop() == Crop.ROI;
  }

  List<String> members() {
    return entries.get(0).members();
  }

  /** The entry that says most about the content: the face network implies faces. */
  Settings mostTelling() {
    return entries.stream()
        .filter(entry -> Content.impliedBy(entry).isPresent())
        .findFirst()
        .orElse(entries.get(0));
  }

  /** The entries as the protocol completes them, each marked with what sets it apart. */
  List<Contender> contenders(Protocol protocol, Content content) {
    boolean ownMethods =
        protocol.isFromPaper() && entries.stream().allMatch(e -> e.method() == null);
    List<Contender> contenders = new ArrayList<>();
    for (Settings entry : entries) {
      Settings completed =
          protocol.complete(entry).toBuilder().content(content).members(List.of()).build();
      Contender contender = new Contender(completed, "");
      if (varies(Settings::descriptor)) {
        contender = contender.marked("descriptor", entry.descriptor());
      }
      if (varies(Settings::lighting)) {
        contender = contender.marked("lighting", entry.lighting());
      }
      contenders.addAll(
          ownMethods
              ? protocol.methods().stream().map(contender::with).toList()
              : List.of(contender));
    }
    return contenders;
  }

  private boolean varies(Function<Settings, @Nullable Object> key) {
    return entries.stream().map(key).distinct().count() > 1;
  }
}

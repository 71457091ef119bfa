package org.likeness.window.session;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.task.UsageException;

/** The classes, and the name of the class of each labelled object. Each edit gives a new one. */
public record Labelling(List<ObjectClass> classes, Map<ObjectId, String> labels) {
  public static final Labelling EMPTY = new Labelling(List.of(), Map.of());

  public Labelling {
    classes = List.copyOf(classes);
    labels = Collections.unmodifiableMap(new HashMap<>(labels));
  }

  /** The class of this name. Letter case is ignored, so that a slip makes no second class. */
  public Optional<ObjectClass> named(String name) {
    return classes.stream().filter(one -> one.name().equalsIgnoreCase(name.strip())).findFirst();
  }

  /** An object's own label, or else that of its whole track. */
  public Optional<String> of(ObjectId object) {
    return Optional.ofNullable(labels.getOrDefault(object, labels.get(object.track())));
  }

  /** The number of a class's examples. */
  public int count(String name) {
    return Collections.frequency(labels.values(), name);
  }

  /** With a class of this name, in the first free colour, unless there is one. */
  public Labelling adding(String name) {
    if (named(name).isPresent()) {
      return this;
    }
    int colour =
        IntStream.rangeClosed(0, classes.size())
            .filter(free -> classes.stream().noneMatch(one -> one.colour() == free))
            .findFirst()
            .orElseThrow();
    return new Labelling(
        Stream.concat(classes.stream(), Stream.of(new ObjectClass(checked(name), colour))).toList(),
        labels);
  }

  /** With a class under another name. If a second class has that name, it takes the examples. */
  public Labelling renaming(String name, String wanted) {
    Optional<ObjectClass> other = named(wanted).filter(one -> !one.name().equals(name));
    String next = other.map(ObjectClass::name).orElseGet(() -> checked(wanted));
    Map<ObjectId, String> moved = new HashMap<>(labels);
    moved.replaceAll((object, label) -> label.equals(name) ? next : label);
    return other.isPresent()
        ? new Labelling(classes, moved).removing(name)
        : new Labelling(
            classes.stream()
                .map(one -> one.name().equals(name) ? new ObjectClass(next, one.colour()) : one)
                .toList(),
            moved);
  }

  /** Without a class and its labels. */
  public Labelling removing(String name) {
    Map<ObjectId, String> kept = new HashMap<>(labels);
    kept.values().removeIf(name::equals);
    return new Labelling(classes.stream().filter(one -> !one.name().equals(name)).toList(), kept);
  }

  /** With these objects in a class. A track's label replaces those of its frames. */
  public Labelling labelling(Collection<ObjectId> objects, String name) {
    String label = named(name).orElseThrow().name();
    Set<ObjectId> chosen = Set.copyOf(objects);
    Map<ObjectId, String> changed = new HashMap<>(labels);
    changed.keySet().removeIf(object -> chosen.contains(object.track()));
    objects.forEach(object -> changed.put(object, label));
    return new Labelling(classes, changed);
  }

  /** Without the labels that these objects show, or that their frames have. */
  public Labelling clearing(Collection<ObjectId> objects) {
    Set<ObjectId> shown =
        objects.stream()
            .map(object -> labels.containsKey(object) ? object : object.track())
            .collect(Collectors.toSet());
    Set<ObjectId> chosen = Set.copyOf(objects);
    Map<ObjectId, String> kept = new HashMap<>(labels);
    kept.keySet().removeIf(object -> shown.contains(object) || chosen.contains(object.track()));
    return new Labelling(classes, kept);
  }

  private static String checked(String name) {
    if (name.isBlank()) {
      throw new UsageException("A class needs a name. Type one.");
    }
    return name.strip();
  }
}

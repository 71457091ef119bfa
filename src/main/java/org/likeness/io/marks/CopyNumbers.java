package org.likeness.io.marks;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Tells a counter at the end of a ROI's name, as in colony-2, from a part of its class's name. */
final class CopyNumbers {
  private static final Pattern COUNTER = Pattern.compile("(?<=.)[ _-]\\d+$");

  private CopyNumbers() {}

  /**
   * The names without their counters. A number is a counter where another ROI has the bare name, as
   * after the ROI Manager has saved equal names; or where all names differ, and the bare ones still
   * give several classes.
   */
  static List<String> removed(List<String> names) {
    List<String> given = names.stream().filter(name -> !name.isEmpty()).toList();
    Set<String> distinct = new HashSet<>(given);
    long classes = given.stream().map(CopyNumbers::bare).distinct().count();
    boolean allCounted = distinct.size() == given.size() && classes > 1 && classes < given.size();
    Function<String, String> label = name -> distinct.contains(bare(name)) ? bare(name) : name;
    boolean anyCopy = given.stream().anyMatch(name -> !label.apply(name).equals(name));
    return names.stream().map(allCounted && !anyCopy ? CopyNumbers::bare : label).toList();
  }

  private static String bare(String name) {
    return COUNTER.matcher(name).replaceFirst("");
  }
}

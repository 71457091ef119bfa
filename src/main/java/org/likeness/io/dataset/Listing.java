package org.likeness.io.dataset;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.likeness.io.InputOptions;
import org.likeness.io.file.Faults;
import org.likeness.io.file.Format;
import org.likeness.io.file.PathText;
import org.likeness.io.format.Decoders;
import org.likeness.io.positions.MarkNames;
import org.likeness.io.positions.Positions;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.Text;

/** Finds the pictures and videos under a folder, and tells the user what it passed over. */
public final class Listing {
  private static final Set<String> SYSTEM_FOLDERS = Set.of("__MACOSX", "@eaDir", "$RECYCLE.BIN");

  /** The index of a DICOM disc, which has their signature but no picture. */
  private static final String DICOM_INDEX = "DICOMDIR";

  private final Path root;
  private final Exclusion exclusion;
  private final Task task;
  private final List<Listed> found = new ArrayList<>();
  private final List<String> others = new ArrayList<>();
  private final Set<Path> ancestors = new HashSet<>();
  private int excluded;

  private Listing(Path root, InputOptions options, Task task) {
    this.root = root;
    this.exclusion = new Exclusion(options.exclude());
    this.task = task;
  }

  /** At least one file, in natural order of path. Links are followed. */
  public static List<Listed> of(Path folder, InputOptions options, Task task) {
    Listing listing = new Listing(folder, options, task);
    listing.visitFolder(folder, "");
    reportSkipped(listing.takeOutMasks(options.positions()), "Masks, not pictures", task);
    reportSkipped(listing.others, "Not pictures or videos", task);
    if (listing.excluded > 0) {
      task.note("Left out by exclude: " + Text.count(listing.excluded, "file") + ".");
    }
    if (listing.found.isEmpty()) {
      throw new LikenessException(
          folder
              + " has no pictures or videos. Check the path"
              + (listing.excluded > 0 ? " and exclude." : "."));
    }
    return listing.found;
  }

  static void reportSkipped(List<String> names, String reason, Task task) {
    if (!names.isEmpty()) {
      task.note(
          Text.format(
              "%s: skipped %s (%s%s).",
              reason,
              Text.count(names.size(), "file"),
              names.get(0),
              names.size() > 1 ? ", ..." : ""));
    }
  }

  /**
   * Removes and names the files that {@code positions} gives, or that mark a picture beside them.
   */
  private List<String> takeOutMasks(String positions) {
    MarkNames names = MarkNames.beside();
    found.forEach(file -> names.add(file.name(), file.path()));
    Set<Path> beside = new HashSet<>();
    found.forEach(file -> beside.addAll(names.all(file.name())));
    Predicate<Listed> isMask = file -> beside.contains(file.path());
    if (Positions.isFile(positions) && new File(positions).exists()) {
      Path given = Path.of(positions).toAbsolutePath().normalize();
      if (!root.toAbsolutePath().normalize().startsWith(given)) {
        isMask = isMask.or(file -> file.path().toAbsolutePath().normalize().startsWith(given));
      }
    }
    List<String> masks = found.stream().filter(isMask).map(Listed::name).toList();
    found.removeIf(isMask);
    return masks;
  }

  private void visitFolder(Path folder, String prefix) {
    Map<String, Path> children = new TreeMap<>(Text.NATURAL_ORDER);
    Path real;
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      real = folder.toRealPath();
      entries.forEach(child -> children.put(PathText.name(child), child));
    } catch (IOException e) {
      throw Faults.explain(folder, e);
    }
    // A link back to a folder above would never end.
    if (ancestors.add(real)) {
      children.forEach((name, child) -> visit(child, name, prefix + name));
      ancestors.remove(real);
    }
  }

  private void visit(Path path, String name, String relative) {
    task.checkCancelled();
    boolean hidden =
        name.startsWith(".") || SYSTEM_FOLDERS.contains(name) || name.equals(DICOM_INDEX);
    boolean regular = Files.isRegularFile(path) || Format.isZarr(path);
    if (!regular && Files.isDirectory(path)) {
      if (!hidden) {
        visitFolder(path, relative + "/");
      }
    } else if (hidden || !isPicture(path, name, regular)) {
      others.add(relative);
    } else if (!exclusion.isEmpty() && exclusion.excludes(root.relativize(path))) {
      excluded++;
    } else {
      found.add(new Listed(relative, path));
    }
  }

  /** A damaged file or a broken link with a picture's name is listed, so that it is reported. */
  private static boolean isPicture(Path path, String name, boolean regular) {
    if (Format.named(name).isPresent()) {
      return regular || !Files.exists(path);
    }
    return regular && Files.isReadable(path) && Decoders.format(path) != Format.OTHER;
  }
}

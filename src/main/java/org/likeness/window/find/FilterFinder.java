package org.likeness.window.find;

import ij.gui.Roi;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.likeness.io.ImageSource;
import org.likeness.locate.FilterFile;
import org.likeness.locate.FrameHits;
import org.likeness.locate.Hit;
import org.likeness.locate.Locator;
import org.likeness.show.Finding;
import org.likeness.task.AtomicFile;
import org.likeness.task.Task;

/**
 * The hits of a correlation filter.
 *
 * @param file the filter's
 * @param clicks the user's corrections, in the pictures at hand
 */
public record FilterFinder(String file, double threshold, List<Click> clicks) implements Finder {
  private static final String KEPT = "objects.filter";

  @Override
  public List<Roi> find(ImageSource picture, Task task) {
    Locator locator = FilterFile.read(Path.of(file)).withThreshold(threshold);
    List<Roi> outlines = new ArrayList<>();
    for (FrameHits found : locator.locate(picture, task)) {
      for (Hit hit :
          Click.correct(found.hits(), on(clicks, picture, found.frame()), locator.object())) {
        Roi outline = outline(hit);
        picture.place(outline, found.frame());
        outlines.add(outline);
      }
    }
    return outlines;
  }

  /** An ellipse without a name, which would be taken for a class. */
  public static Roi outline(Hit hit) {
    Roi outline = new Finding(0, hit).outline();
    outline.setName(null);
    return outline;
  }

  @Override
  public Finder keptIn(Path folder) {
    Path copy = folder.resolve(KEPT).toAbsolutePath();
    AtomicFile.write(copy, out -> Files.copy(Path.of(file), out));
    return new FilterFinder(copy.toString(), threshold, clicks);
  }

  @Override
  public Finder forOtherPictures() {
    return new FilterFinder(file, threshold, List.of());
  }

  static List<Click> on(List<Click> clicks, ImageSource picture, int frame) {
    return clicks.stream()
        .filter(click -> click.picture().equals(picture.name()) && click.frame(picture) == frame)
        .toList();
  }
}

package org.likeness.locate;

import java.util.List;
import java.util.Optional;
import org.likeness.filter.FilterPictures;
import org.likeness.image.Size;

/** The outcome of building a locator. */
public final class LocatorFit {
  private final Trial trial;
  private final FilterPictures pictures;
  private final boolean marked;
  private final int examples;
  private final List<Scene> scenes;

  LocatorFit(
      Trial trial, FilterPictures pictures, boolean marked, int examples, List<Scene> scenes) {
    this.trial = trial;
    this.pictures = pictures;
    this.marked = marked;
    this.examples = examples;
    this.scenes = scenes;
  }

  public Locator locator() {
    return trial.locator();
  }

  /** The key of the design. */
  public String method() {
    return trial.method();
  }

  public FilterPictures pictures() {
    return pictures;
  }

  public int examples() {
    return examples;
  }

  /** Whether the examples are marked places, and not whole frames. */
  public boolean isFromMarks() {
    return marked;
  }

  /**
   * The scores of examples from filters that were designed without them, in rising order. A lone
   * example is scored by its own filter, and one that has no peak gets −1.
   */
  public double[] heldOut() {
    return trial.heldOut().clone();
  }

  /** How the filter does in the complete regions, allowing for its having learned from them. */
  public Optional<Tally> estimate() {
    return trial.estimate();
  }

  /** Whether pure noise can reach the threshold, because the examples score little better. */
  public boolean admitsNoise() {
    return locator().detector() instanceof TemplateDetector detector
        && locator().threshold() < HitThreshold.noiseLevel(detector.template());
  }

  /** All the peaks in the first marked picture, if that was learned from as a whole. */
  Optional<List<Peak>> peaksIn(Size picture) {
    return Optional.of(trial.peaks().get(0))
        .filter(peaks -> scenes.get(0).pixels().size().equals(picture));
  }
}

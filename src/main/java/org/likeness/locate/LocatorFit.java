package org.likeness.locate;

import java.util.List;
import java.util.Optional;
import org.likeness.filter.FilterPictures;
import org.likeness.image.Size;
import org.likeness.locate.marked.HitTally;
import org.likeness.locate.marked.MarkedPiece;
import org.likeness.locate.marked.TestedFilter;
import org.likeness.locate.scan.Peak;
import org.likeness.locate.scan.PictureReading;
import org.likeness.locate.template.TemplateFilter;
import org.likeness.locate.template.TemplateThreshold;

/** The outcome of building a locator. */
public final class LocatorFit {
  private final TestedFilter tested;
  private final FilterPictures pictures;
  private final Locator locator;
  private final int examples;
  private final List<MarkedPiece> pieces;

  LocatorFit(
      TestedFilter tested,
      PictureReading reading,
      FilterPictures pictures,
      int examples,
      List<MarkedPiece> pieces) {
    locator = new Locator(tested.detector(), reading, tested.object(), tested.threshold());
    this.tested = tested;
    this.pictures = pictures;
    this.examples = examples;
    this.pieces = pieces;
  }

  public Locator locator() {
    return locator;
  }

  /** The key of the design. */
  public String method() {
    return tested.method();
  }

  public FilterPictures pictures() {
    return pictures;
  }

  public int examples() {
    return examples;
  }

  /** Whether the examples are marked places, and not whole frames. */
  public boolean isFromMarks() {
    return !pieces.isEmpty();
  }

  /**
   * The scores of examples from filters that were designed without them, in rising order. A lone
   * example is scored by its own filter, and one that has no peak gets −1.
   */
  public double[] heldOut() {
    return tested.heldOut().clone();
  }

  /** How the filter does in the complete regions, allowing for its having learned from them. */
  public Optional<HitTally> estimate() {
    return tested.estimate();
  }

  /** Whether pure noise can reach the threshold, because the examples score little better. */
  public boolean admitsNoise() {
    return locator().detector() instanceof TemplateFilter detector
        && locator().threshold() < TemplateThreshold.noiseLevel(detector.template());
  }

  /** All the peaks in the first marked picture, if that was learned from as a whole. */
  Optional<List<Peak>> peaksIn(Size picture) {
    return Optional.of(tested.peaks().get(0))
        .filter(peaks -> pieces.get(0).pixels().size().equals(picture));
  }
}

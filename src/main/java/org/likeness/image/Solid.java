package org.likeness.image;

import java.util.List;

/**
 * The size of an object that is outlined in the slices of a volume, in calibrated units.
 *
 * @param depth its extent across the slices
 */
public record Solid(double volume, double depth) {
  /** That of an object in one plane, or with no outline. */
  public static final Solid NONE = new Solid(Double.NaN, Double.NaN);

  /** That of the object on a path, through frames of this calibration. */
  public static Solid of(List<Sighting> path, Calibration calibration) {
    if (calibration.pixelDepth() == 0 || path.stream().anyMatch(place -> place.mask().isEmpty())) {
      return NONE;
    }
    long voxels = path.stream().mapToLong(place -> place.mask().orElseThrow().area()).sum();
    int slices = path.get(path.size() - 1).frame() - path.get(0).frame() + 1;
    return new Solid(
        voxels * calibration.pixelWidth() * calibration.pixelHeight() * calibration.pixelDepth(),
        slices * calibration.pixelDepth());
  }
}

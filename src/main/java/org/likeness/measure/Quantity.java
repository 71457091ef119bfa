package org.likeness.measure;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What can be measured of an object. Those that ImageJ's Analyze › Measure has are defined as
 * there.
 *
 * <p>The core is the part of an object that differs most from the background, such as the nucleus
 * of a stained cell. The ring is the background within three pixels.
 */
public enum Quantity {
  AREA(Scope.OBJECT, Unit.AREA, "area"),
  PERIMETER(Scope.OBJECT, Unit.LENGTH, "perimeter"),
  /** The axes of the ellipse with the same area and second moments. */
  MAJOR(Scope.OBJECT, Unit.LENGTH, "length"),
  MINOR(Scope.OBJECT, Unit.LENGTH, "width"),
  ASPECT_RATIO(Scope.OBJECT, Unit.RATIO, "elongation"),
  /** 4π area / perimeter², at most 1. */
  CIRCULARITY(Scope.OBJECT, Unit.INDEX, "roundness of the outline"),
  /** The area over that of the convex hull. */
  SOLIDITY(Scope.OBJECT, Unit.INDEX, "dents in the outline"),
  FERET(Scope.OBJECT, Unit.LENGTH, "longest diameter"),
  VOLUME(Scope.OBJECT, Unit.VOLUME, "volume"),
  DEPTH(Scope.OBJECT, Unit.LENGTH, "extent in z"),
  BOX_AREA(Scope.OBJECT, Unit.AREA, "size of the box"),
  CORE_AREA(Scope.OBJECT, Unit.AREA, "area of the core"),
  CORE_SHARE(Scope.OBJECT, Unit.INDEX, "share of the core"),
  CORE_PERIMETER(Scope.OBJECT, Unit.LENGTH, "perimeter of the core"),
  CORE_ASPECT_RATIO(Scope.OBJECT, Unit.RATIO, "elongation of the core"),
  CORE_CIRCULARITY(Scope.OBJECT, Unit.INDEX, "roundness of the core"),
  CORE_SOLIDITY(Scope.OBJECT, Unit.INDEX, "lobes of the core"),
  MEAN(Scope.CHANNEL, Unit.INTENSITY, "mean brightness"),
  STD_DEV(Scope.CHANNEL, Unit.INTENSITY, "spread of brightness"),
  MIN(Scope.CHANNEL, Unit.INTENSITY, "darkest value"),
  MAX(Scope.CHANNEL, Unit.INTENSITY, "brightest value"),
  MEDIAN(Scope.CHANNEL, Unit.INTENSITY, "median brightness"),
  /** The area times the mean. */
  INTEGRATED(Scope.CHANNEL, Unit.AMOUNT, "total brightness"),
  /** The deviation over the mean. */
  VARIATION(Scope.CHANNEL, Unit.RATIO, "unevenness"),
  SKEWNESS(Scope.CHANNEL, Unit.MOMENT, "bright or dark spots"),
  /** The excess over that of a normal law. */
  KURTOSIS(Scope.CHANNEL, Unit.MOMENT, "rare extreme values"),
  /** The correlation of a pixel's value with its squared distance from the centre. */
  RADIAL(Scope.CHANNEL, Unit.INDEX, "brightness of the edge against the centre"),
  /** The mean absolute difference between pixels that are two apart. */
  GRADIENT(Scope.CHANNEL, Unit.INTENSITY, "strength of the texture"),
  /** The mean absolute difference between pixels so far apart, over the deviation. */
  ROUGHNESS_1(Scope.CHANNEL, Unit.RATIO, "fine grain"),
  ROUGHNESS_2(Scope.CHANNEL, Unit.RATIO, "medium grain"),
  ROUGHNESS_4(Scope.CHANNEL, Unit.RATIO, "coarse grain"),
  RING_MEAN(Scope.CHANNEL, Unit.INTENSITY, "brightness around the object"),
  RING_STD_DEV(Scope.CHANNEL, Unit.INTENSITY, "spread of brightness around the object"),
  /** The mean inside over that in the ring. */
  RING_RATIO(Scope.CHANNEL, Unit.RATIO, "brightness inside against around"),
  CORE_MEAN(Scope.CHANNEL, Unit.INTENSITY, "brightness of the core"),
  REST_MEAN(Scope.CHANNEL, Unit.INTENSITY, "brightness outside the core"),
  CORE_CONTRAST(Scope.CHANNEL, Unit.RATIO, "contrast of the core"),
  /** Pearson's, between the pixels of two channels. */
  CORRELATION(Scope.PAIR, Unit.INDEX, "colocalisation"),
  /** The first channel's mean over the second's. */
  RATIO(Scope.PAIR, Unit.CHANNEL_RATIO, "balance"),
  CORE_RATIO(Scope.PAIR, Unit.CHANNEL_RATIO, "balance in the core"),
  REST_RATIO(Scope.PAIR, Unit.CHANNEL_RATIO, "balance outside the core");

  /** What a quantity is measured of. */
  enum Scope {
    OBJECT,
    CHANNEL,
    PAIR
  }

  private static final Map<Scope, List<Quantity>> BY_SCOPE =
      Arrays.stream(values())
          .collect(
              Collectors.groupingBy(
                  quantity -> quantity.scope,
                  () -> new EnumMap<>(Scope.class),
                  Collectors.toList()));

  private final Scope scope;
  private final Unit unit;
  private final String words;

  Quantity(Scope scope, Unit unit, String words) {
    this.scope = scope;
    this.unit = unit;
    this.words = words;
  }

  static List<Quantity> of(Scope scope) {
    return BY_SCOPE.getOrDefault(scope, List.of());
  }

  public Unit unit() {
    return unit;
  }

  String words() {
    return words;
  }
}

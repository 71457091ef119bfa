package org.likeness.measure;

import java.util.List;
import java.util.stream.IntStream;
import org.likeness.image.Calibration;
import org.likeness.image.Cutout;
import org.likeness.image.Finite;
import org.likeness.image.Frame;
import org.likeness.image.Neighbours;
import org.likeness.image.Sighting;
import org.likeness.image.Solid;

/**
 * The measurements of one object in one frame, in the units of its calibration. An object with no
 * mask gets an automatic one. Any thread may read them.
 */
public final class Measurements {
  private final Shape shape;
  private final Shape core;
  private final double boxArea;
  private final float[] squaredRadii;
  private final List<Intensities> channels;
  private final Solid solid;

  private Measurements(
      Shape shape,
      Shape core,
      double boxArea,
      float[] squaredRadii,
      List<Intensities> channels,
      Solid solid) {
    this.shape = shape;
    this.core = core;
    this.boxArea = boxArea;
    this.squaredRadii = squaredRadii;
    this.channels = channels;
    this.solid = solid;
  }

  /** Those of the object at a place. Its ring leaves out the neighbours. */
  public static Measurements of(Frame frame, Sighting place, Neighbours neighbours) {
    return of(Cutout.of(frame, place, neighbours, Integer.MAX_VALUE));
  }

  /** Those of an object that was cut out. */
  public static Measurements of(Cutout cutout) {
    Frame picture = Finite.of(cutout.picture());
    Calibration calibration = picture.calibration();
    Parts parts = Parts.of(cutout, picture);
    return new Measurements(
        Shape.of(parts.object(), calibration),
        Shape.of(parts.core(), calibration),
        cutout.box().area() * calibration.pixelWidth() * calibration.pixelHeight(),
        Ellipse.of(parts.object()).squaredRadii(parts.object()),
        IntStream.range(0, picture.channels())
            .mapToObj(channel -> Intensities.of(picture.plane(channel), parts))
            .toList(),
        cutout.solid());
  }

  /** The same, as those of one slice of a solid. */
  public Measurements withVolume(Solid whole) {
    return new Measurements(shape, core, boxArea, squaredRadii, channels, whole);
  }

  /** The values in the order of {@link Measurement#all}. */
  public double[] values() {
    return Measurement.all(channels.size()).stream().mapToDouble(this::value).toArray();
  }

  /** One value; NaN where there is none, such as the volume of a flat object or a ratio to 0. */
  public double value(Measurement measurement) {
    Intensities first = channels.get(Math.max(0, measurement.channel()));
    Intensities second = channels.get(Math.max(0, measurement.other()));
    double value =
        switch (measurement.quantity()) {
          case AREA -> shape.area();
          case PERIMETER -> shape.perimeter();
          case MAJOR -> shape.major();
          case MINOR -> shape.minor();
          case ASPECT_RATIO -> shape.aspectRatio();
          case CIRCULARITY -> shape.circularity();
          case SOLIDITY -> shape.solidity();
          case FERET -> shape.feret();
          case VOLUME -> solid.volume();
          case DEPTH -> solid.depth();
          case BOX_AREA -> boxArea;
          case CORE_AREA -> core.area();
          case CORE_SHARE -> core.area() / shape.area();
          case CORE_PERIMETER -> core.perimeter();
          case CORE_ASPECT_RATIO -> core.aspectRatio();
          case CORE_CIRCULARITY -> core.circularity();
          case CORE_SOLIDITY -> core.solidity();
          case MEAN -> first.mean();
          case STD_DEV -> first.inside().deviation();
          case MIN -> first.sorted()[0];
          case MAX -> first.sorted()[first.sorted().length - 1];
          case MEDIAN -> first.median();
          case INTEGRATED -> first.mean() * shape.area();
          case VARIATION -> first.inside().deviation() / first.mean();
          case SKEWNESS -> first.inside().skewness();
          case KURTOSIS -> first.inside().kurtosis();
          case RADIAL -> CentralMoments.correlation(first.values(), squaredRadii);
          case GRADIENT -> first.differences()[1];
          case ROUGHNESS_1 -> first.roughness(0);
          case ROUGHNESS_2 -> first.roughness(1);
          case ROUGHNESS_4 -> first.roughness(2);
          case RING_MEAN -> first.ring().mean();
          case RING_STD_DEV -> first.ring().deviation();
          case RING_RATIO -> first.mean() / first.ring().mean();
          case CORE_MEAN -> first.coreMean();
          case REST_MEAN -> first.restMean();
          case CORE_CONTRAST -> first.coreMean() / first.restMean();
          case CORRELATION -> CentralMoments.correlation(first.values(), second.values());
          case RATIO -> first.mean() / second.mean();
          case CORE_RATIO -> first.coreMean() / second.coreMean();
          case REST_RATIO -> first.restMean() / second.restMean();
        };
    return Double.isFinite(value) ? value : Double.NaN;
  }
}

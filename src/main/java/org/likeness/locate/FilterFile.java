package org.likeness.locate;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.likeness.algebra.Vectors;
import org.likeness.image.FloatFrame;
import org.likeness.image.Size;
import org.likeness.lighting.Lighting;
import org.likeness.locate.round.ChannelExposure;
import org.likeness.locate.round.RoundFilter;
import org.likeness.locate.round.RoundPlanes;
import org.likeness.locate.scan.ObjectFilter;
import org.likeness.locate.scan.PictureReading;
import org.likeness.locate.scan.PixelSize;
import org.likeness.locate.template.TemplateFilter;
import org.likeness.locate.template.TemplateWeights;
import org.likeness.store.ArrayStore;
import org.likeness.store.FilterManifest;
import org.likeness.store.FilterManifest.Channel;
import org.likeness.store.FilterManifest.Micrometres;
import org.likeness.store.FilterManifest.Round;
import org.likeness.store.ModelManifest.Planes;
import org.likeness.store.ModelManifest.Sides;
import org.likeness.store.Provenance;
import org.likeness.task.Keys;
import org.likeness.task.Limits;
import org.likeness.task.PublicApi;

/** Saves and opens the file of a {@link Locator}. */
@PublicApi
public final class FilterFile {
  private static final String WEIGHTS = "weights";
  private static final double TOLERANCE = 1e-3;

  private FilterFile() {}

  /** Writes the file whole or not at all. */
  public static void write(Path file, LocatorFit fit) {
    write(file, fit, fit.locator().threshold());
  }

  /** The same, with a threshold above 0 and at most 1 in place of the learned one. */
  public static void write(Path file, LocatorFit fit, double threshold) {
    Locator locator = fit.locator();
    ArrayStore arrays = new ArrayStore();
    Sides window = null;
    Round round = null;
    if (locator.detector() instanceof RoundFilter filter) {
      arrays.put(WEIGHTS, filter.weights());
      round = stored(filter);
    } else if (locator.detector() instanceof TemplateFilter detector) {
      arrays.put(WEIGHTS, detector.template().weights().plane(0));
      window = sides(detector.template().size());
    }
    PixelSize pixel = locator.reading().pixel();
    FilterManifest.ARCHIVE.write(
        file,
        new FilterManifest(
            fit.method(),
            fit.examples(),
            Keys.of(locator.lighting()),
            window,
            round,
            sides(locator.object()),
            pixel == null ? null : new Micrometres(pixel.width(), pixel.height()),
            threshold,
            Planes.of(locator.slicing()),
            Provenance.now()),
        arrays);
  }

  /** Whether a file says that it holds a filter. */
  public static boolean isFilter(Path file) {
    return FilterManifest.ARCHIVE.isKindOf(file);
  }

  /** Opens the file, or refuses it as missing, damaged, newer or of another kind. */
  public static Locator read(Path file) {
    return FilterManifest.ARCHIVE.read(file, FilterFile::assemble);
  }

  private static Sides sides(Size size) {
    return new Sides(size.width(), size.height());
  }

  private static Round stored(RoundFilter filter) {
    double[] gains = filter.channels().gains();
    List<ChannelExposure> exposures = filter.channels().exposures();
    return new Round(
        filter.reduction(),
        filter.unit(),
        IntStream.range(0, gains.length)
            .mapToObj(
                i ->
                    new Channel(
                        gains[i],
                        exposures.get(i).level(),
                        exposures.get(i).range(),
                        exposures.get(i).roughness()))
            .toList());
  }

  private static Locator assemble(FilterManifest manifest, ArrayStore arrays) {
    require(manifest.threshold() > 0 && manifest.threshold() <= 1, "its threshold is");
    Size object = size(manifest.object());
    Micrometres stored = manifest.pixel();
    PixelSize pixel = stored == null ? null : new PixelSize(stored.width(), stored.height());
    require(pixel == null || pixel.isSound(), "its pixel size is");
    Round round = manifest.round();
    return new Locator(
        round == null
            ? template(size(Objects.requireNonNull(manifest.window())), object, arrays)
            : round(round, arrays),
        new PictureReading(
            Planes.read(manifest.slicing()),
            Keys.parse(Lighting.class, "lighting", manifest.lighting()),
            pixel),
        object,
        manifest.threshold());
  }

  private static ObjectFilter template(Size window, Size object, ArrayStore arrays) {
    require(
        object.width() <= window.width() && object.height() <= window.height(), "its sizes are");
    float[] weights = arrays.floats(WEIGHTS, window.pixels());
    require(
        Math.abs(Vectors.dot(weights, weights) - 1) <= TOLERANCE, "the length of its weights is");
    return new TemplateFilter(
        new TemplateWeights(new FloatFrame(window.width(), window.height(), weights)), object);
  }

  private static ObjectFilter round(Round round, ArrayStore arrays) {
    List<Channel> channels = round.channels();
    require(
        round.reduction() > 0
            && round.reduction() <= 1
            && round.unit() >= 1
            && round.unit() <= RoundFilter.LARGEST_UNIT + TOLERANCE,
        "its sizes are");
    require(
        !channels.isEmpty()
            && channels.stream()
                .flatMapToDouble(
                    c -> DoubleStream.of(c.gain(), c.level(), c.range(), c.roughness()))
                .allMatch(value -> value >= 0 && Double.isFinite(value)),
        "its channels are");
    return new RoundFilter(
        round.reduction(),
        round.unit(),
        new RoundFilter.Channels(
            channels.stream()
                .map(c -> new ChannelExposure(c.level(), c.range(), c.roughness()))
                .toList(),
            channels.stream().mapToDouble(Channel::gain).toArray()),
        arrays.doubles(WEIGHTS, RoundPlanes.count(channels.size()) + 1));
  }

  private static Size size(Sides sides) {
    require(Math.max(sides.width(), sides.height()) <= Limits.CHIP_SIDE, "its sizes are");
    return new Size(sides.width(), sides.height());
  }

  private static void require(boolean sound, String what) {
    if (!sound) {
      throw new IllegalArgumentException(what + " out of range");
    }
  }
}

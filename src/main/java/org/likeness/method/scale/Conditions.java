package org.likeness.method.scale;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.descriptor.MeasuredFrame;
import org.likeness.measure.Measurement;
import org.likeness.measure.Unit;
import org.likeness.method.scale.UsualExposure.Range;
import org.likeness.store.ArrayStore;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/**
 * How the training pictures were taken. Measurements from another pixel size, exposure or bit depth
 * are brought back to these.
 *
 * @param pixelSize in microns; 0 where they were not calibrated
 */
record Conditions(double pixelSize, boolean grey, boolean colour, List<UsualExposure> exposures) {
  private static final String NAME = "conditions";
  private static final int HEAD = 3;
  private static final int PER_CHANNEL = 6;

  static Conditions of(List<MeasuredFrame> frames) {
    double[] sizes =
        frames.stream().mapToDouble(MeasuredFrame::pixelSize).filter(size -> size > 0).toArray();
    frames.forEach(frame -> requireChannels(frame, frames.get(0).channels()));
    return new Conditions(
        sizes.length == 0 ? 0 : Range.of(Arrays.stream(sizes)).usual(),
        frames.stream().allMatch(MeasuredFrame::isGrey),
        frames.stream().anyMatch(MeasuredFrame::isColour),
        IntStream.range(0, frames.get(0).channels())
            .mapToObj(
                c -> UsualExposure.of(frames.stream().map(frame -> frame.exposure(c)).toList()))
            .toList());
  }

  static Conditions restore(ArrayStore store, int channels) {
    DoubleBuffer values =
        DoubleBuffer.wrap(store.doubles(NAME, HEAD + (long) PER_CHANNEL * channels));
    Supplier<Range> range = () -> new Range(values.get(), values.get(), values.get());
    return new Conditions(
        values.get(),
        values.get() > 0,
        values.get() > 0,
        IntStream.range(0, channels)
            .mapToObj(c -> new UsualExposure(range.get(), range.get()))
            .toList());
  }

  void save(ArrayStore store) {
    DoubleStream levels =
        exposures.stream()
            .flatMap(usual -> Stream.of(usual.dark(), usual.bright()))
            .flatMapToDouble(range -> DoubleStream.of(range.least(), range.usual(), range.most()));
    store.put(
        NAME,
        DoubleStream.concat(DoubleStream.of(pixelSize, grey ? 1 : 0, colour ? 1 : 0), levels)
            .toArray());
  }

  /** The number of channels that differ: one for grey, which is stored as three. */
  int channels() {
    return grey ? 1 : exposures.size();
  }

  /** The measurements of those channels, as they would have been under these conditions. */
  double[] corrected(MeasuredFrame frame) {
    requireChannels(frame, exposures.size());
    double zoom = pixelSize > 0 && frame.pixelSize() > 0 ? frame.pixelSize() / pixelSize : 1;
    double[] zooms = {1, zoom, zoom * zoom, zoom * zoom * zoom};
    double[] gains = gains(frame);
    List<Measurement> all = Measurement.all(channels());
    double[] values = new double[all.size()];
    for (int i = 0; i < values.length; i++) {
      Measurement each = all.get(i);
      Unit unit = each.quantity().unit();
      values[i] = frame.value(i) * zooms[unit.lengths()];
      if (unit.followsExposure()) {
        values[i] *= (each.other() < 0 ? 1 : gains[each.other()]) / gains[each.channel()];
      }
    }
    return values;
  }

  /** What the user should know of how a frame's picture differs. */
  List<String> cautions(MeasuredFrame frame) {
    List<String> cautions = new ArrayList<>();
    if ((pixelSize > 0) != (frame.pixelSize() > 0)) {
      cautions.add(
          (pixelSize > 0
                  ? "It has no pixel size, unlike the examples"
                  : "The examples had no pixel size")
              + ", so sizes were compared in pixels.");
    }
    double[] gains = gains(frame);
    for (int c = 0; c < channels(); c++) {
      String what = channels() == 1 ? "It" : "Channel " + (c + 1);
      double departure = exposures.get(c).departure(frame.exposure(c));
      if (gains[c] != 1) {
        cautions.add(
            Text.format(
                "%s is %s times as bright as the examples, as from another exposure or bit depth. That was allowed for.",
                what, rounded(gains[c])));
      } else if (departure != 1) {
        cautions.add(
            Text.format(
                "%s is about %s times as bright as the examples, which was taken as real. If the exposure differs, add examples from such a picture.",
                what, rounded(departure)));
      }
    }
    return cautions;
  }

  private double[] gains(MeasuredFrame frame) {
    double[] gains = new double[channels()];
    double[] depths = new double[gains.length];
    boolean otherDepth = true;
    for (int c = 0; c < gains.length; c++) {
      gains[c] = exposures.get(c).gain(frame.exposure(c));
      depths[c] = exposures.get(c).depthGain(frame.exposure(c));
      otherDepth &= depths[c] != 1;
    }
    for (int c = 0; c < gains.length && otherDepth; c++) {
      gains[c] = gains[c] == 1 ? depths[c] : gains[c];
    }
    return gains;
  }

  private static String rounded(double factor) {
    return BigDecimal.valueOf(factor).round(new MathContext(2)).toPlainString();
  }

  private static void requireChannels(MeasuredFrame frame, int channels) {
    if (frame.channels() != channels) {
      throw new LikenessException(
          "The pictures differ in their number of channels, so their measurements cannot be compared. Choose the same channels in all with channel.");
    }
  }
}

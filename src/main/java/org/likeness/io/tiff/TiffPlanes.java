package org.likeness.io.tiff;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.type.numeric.RealType;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Calibration;
import org.likeness.image.Frame;
import org.likeness.image.Hyperstack;
import org.likeness.image.Planes;
import org.likeness.image.Size;
import org.likeness.io.file.ByteSource;
import org.likeness.io.file.Faults;
import org.likeness.io.picture.ColourTable;
import org.likeness.io.picture.Orientation;
import org.likeness.io.picture.SampleType;
import org.likeness.io.picture.Samples;
import org.likeness.io.picture.Series;
import org.likeness.io.tiff.TiffSeries.Place;

/** One series of a TIFF file. A plane, or a part of one, is read when it is asked for. */
public final class TiffPlanes implements Planes {
  private final TiffFile file;
  private final Path path;
  private final TiffSeries series;
  private final Orientation orientation;
  private final boolean isShifted;
  private final @Nullable SampleType lsmType;
  private final int channelsOfPage;
  private final Hyperstack shape;

  // The page that was read last, and the file that holds it.
  private TiffFile holder;
  private Place place = new Place("", -1, 0);
  private @Nullable TiffPage page;

  /** Takes over {@code bytes}; {@code series} counts from 0. */
  public TiffPlanes(ByteSource bytes, int series) throws IOException {
    file = new TiffFile(bytes);
    holder = file;
    path = bytes.path();
    this.series = TiffSeries.of(file, series);
    orientation = file.first().orientation();
    isShifted = TiffDescription.of(file.first()).isShiftedToUnsigned();
    lsmType = file.first().has(Lsm.TAG) ? new Lsm(file).type() : null;
    channelsOfPage = turnTo(this.series.places().apply(0)).channels();
    Hyperstack pages = this.series.shape();
    shape = new Hyperstack(pages.channels() * channelsOfPage, pages.slices(), pages.frames());
  }

  /** The series that a file has pages of. */
  public static Series series(ByteSource bytes) throws IOException {
    TiffFile file = new TiffFile(bytes);
    Optional<OmeXml> ome = OmeXml.of(file);
    if (ome.isEmpty()) {
      return Series.of(file.first().has(Lsm.TAG) ? new Lsm(file).positions() : 1);
    }
    List<Integer> continued =
        IntStream.range(0, ome.get().count()).filter(ome.get()::continues).boxed().toList();
    return new Series(ome.get().count(), continued);
  }

  /** Whether ImageJ's own opener shows the file as it is. */
  public boolean isNativeToImageJ() throws IOException {
    return series.isImageJStack()
        && orientation == Orientation.UPRIGHT
        && file.first().isClassic()
        && channelsOfPage == 1
        && List.of(SampleType.UINT8, SampleType.UINT16, SampleType.FLOAT32)
            .contains(file.first().type());
  }

  @Override
  public int count() {
    return shape.planes();
  }

  @Override
  public Hyperstack shape() {
    return shape;
  }

  @Override
  public Calibration calibration() {
    return series.calibration();
  }

  @Override
  public Size size(int index) {
    return Faults.reading(path, () -> orientation.upright(pageOf(index).tags().size()));
  }

  @Override
  public Frame read(int index) {
    return Faults.reading(path, () -> orientation.upright(decode(index, whole(index))));
  }

  @Override
  public Frame read(int index, int left, int top, Size size) {
    return orientation == Orientation.UPRIGHT
        ? Faults.reading(
            path, () -> decode(index, new Rectangle(left, top, size.width(), size.height())))
        : Planes.super.read(index, left, top, size);
  }

  @Override
  public RandomAccessibleInterval<? extends RealType<?>> stored(int index) {
    return Faults.reading(
        path,
        () -> {
          TiffPage current = pageOf(index);
          if (isShifted) {
            return read(index).view();
          }
          return current.segments().isPresent()
              ? orientation.upright(
                  current.read(index % channelsOfPage, whole(index), place.shift()).view())
              : orientation.upright(
                  holder.codec().stored(place.page(), current.isWhiteAtZero()).view());
        });
  }

  @Override
  public void close() {
    try (file) {
      if (!place.file().isEmpty()) {
        holder.close();
      }
    }
  }

  private Rectangle whole(int index) throws IOException {
    Size size = pageOf(index).tags().size();
    return new Rectangle(size.width(), size.height());
  }

  private Frame decode(int index, Rectangle region) throws IOException {
    TiffPage current = pageOf(index);
    if (current.segments().isEmpty()) {
      return holder.codec().read(place.page(), region);
    }
    Samples samples = current.read(index % channelsOfPage, region, place.shift());
    // The table of a channel is only its colour on the screen.
    boolean mayHavePalette =
        samples.type() == SampleType.UINT8 && samples.channels() == 1 && shape.channels() == 1;
    Optional<ColourTable> palette = mayHavePalette ? current.palette() : Optional.empty();
    if (palette.isPresent()) {
      return palette
          .get()
          .applyUnlessFalseColour(region.width, region.height, samples.data().array());
    }
    Frame frame = samples.toFrame();
    if (isShifted && samples.type() == SampleType.UINT16) {
      float[] plane = frame.plane(0);
      for (int i = 0; i < plane.length; i++) {
        plane[i] += Short.MIN_VALUE;
      }
    }
    return frame;
  }

  private TiffPage pageOf(int index) throws IOException {
    TiffPage found = turnTo(series.places().apply(index / channelsOfPage));
    if (found.channels() != channelsOfPage) {
      throw new IOException("its pages differ in their number of channels");
    }
    return found;
  }

  private TiffPage turnTo(Place wanted) throws IOException {
    if (!wanted.file().equals(place.file())) {
      TiffFile next =
          wanted.file().isEmpty()
              ? file
              : new TiffFile(new ByteSource(OmeXml.sibling(path, wanted.file())));
      if (!place.file().isEmpty()) {
        holder.close();
      }
      holder = next;
      page = null;
    } else if (wanted.page() != place.page()) {
      page = null;
    }
    place = wanted;
    if (page == null) {
      page = new TiffPage(holder.bytes(), holder.tags(wanted.page()), lsmType);
    }
    return page;
  }
}

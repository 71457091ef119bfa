package org.likeness.io.format;

import java.awt.Rectangle;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Calibration;
import org.likeness.image.Hyperstack;
import org.likeness.image.Size;
import org.likeness.image.StackPosition;
import org.likeness.io.file.Faults;
import org.likeness.io.file.Recent;
import org.likeness.io.picture.Calibrations;
import org.likeness.io.picture.SampleType;
import org.likeness.io.picture.SampledPlanes;
import org.likeness.io.picture.Samples;
import org.likeness.task.Limits;

/** One series of a microscope's file, read by Bio-Formats a plane at a time. */
final class BioFormatsPlanes implements SampledPlanes {
  /** In the order of Bio-Formats' pixel types, the last of which has a bit in each byte. */
  private static final List<SampleType> TYPES =
      List.of(
          SampleType.INT8,
          SampleType.UINT8,
          SampleType.INT16,
          SampleType.UINT16,
          SampleType.INT32,
          SampleType.UINT32,
          SampleType.FLOAT32,
          SampleType.FLOAT64,
          SampleType.UINT8);

  /**
   * Going through a file's header can take seconds, so the last one is kept for its next series.
   */
  private static final AtomicReference<@Nullable Opened> IDLE = new AtomicReference<>();

  private static final int IDLE_SECONDS = 2;

  /** A reader on a version of a file, and those of its series that are no thumbnails. */
  private record Opened(Object version, BioFormats.Reader reader, List<Integer> series) {}

  /** The part of {@code MetadataRetrieve} that is used. */
  interface Metadata {
    @Nullable Object getPixelsPhysicalSizeX(int series);

    @Nullable Object getPixelsPhysicalSizeY(int series);

    @Nullable Object getPixelsPhysicalSizeZ(int series);

    @Nullable Object getPixelsTimeIncrement(int series);
  }

  /** A length or a time. */
  interface Quantity {
    Number value();

    Object unit();
  }

  interface Unit {
    String getSymbol();
  }

  private final Path file;
  private final Opened opened;
  private final BioFormats.Reader reader;
  private final int series;
  private final Hyperstack shape;
  private boolean closed;

  /** Opens the series with an index from 0. */
  BioFormatsPlanes(Path file, int index) throws IOException {
    this.file = file;
    opened = open(file);
    reader = opened.reader();
    series = opened.series().get(index);
    reader.setSeries(series);
    shape = new Hyperstack(reader.getEffectiveSizeC(), reader.getSizeZ(), reader.getSizeT());
  }

  static boolean reads(Path file) throws IOException {
    return BioFormats.isPresent()
        && BioFormats.newReader(file).isThisType(file.toAbsolutePath().toString(), true);
  }

  int seriesCount() {
    return opened.series().size();
  }

  @Override
  public Hyperstack shape() {
    return shape;
  }

  @Override
  public Size size(int index) {
    Limits.checkPixels(file.toString(), reader.getSizeX(), reader.getSizeY());
    return new Size(reader.getSizeX(), reader.getSizeY());
  }

  @Override
  public Calibration calibration() {
    Metadata stated = BioFormats.as(Metadata.class, reader.getMetadataStore());
    return Calibrations.ofMicrons(
        standard(stated.getPixelsPhysicalSizeX(series), false),
        standard(stated.getPixelsPhysicalSizeY(series), false),
        standard(stated.getPixelsPhysicalSizeZ(series), false),
        standard(stated.getPixelsTimeIncrement(series), true));
  }

  @Override
  public Samples samples(int index, Rectangle region) {
    StackPosition at = shape.at(index + 1);
    SampleType type = TYPES.get(reader.getPixelType());
    Faults.checkSize(file, region.width, region.height, (long) type.bytes() + Float.BYTES);
    byte[] bytes =
        Faults.reading(
            file,
            () ->
                reader.openBytes(
                    reader.getIndex(at.z() - 1, at.c() - 1, at.t() - 1),
                    region.x,
                    region.y,
                    region.width,
                    region.height));
    ByteOrder order = reader.isLittleEndian() ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    return new Samples(
        new Size(region.width, region.height), 1, type, ByteBuffer.wrap(bytes).order(order));
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      release(IDLE.getAndSet(opened));
      CompletableFuture.delayedExecutor(IDLE_SECONDS, TimeUnit.SECONDS)
          .execute(() -> release(IDLE.compareAndSet(opened, null) ? opened : null));
    }
  }

  private static void release(@Nullable Opened idle) {
    try {
      if (idle != null) {
        idle.reader().close(false);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Opened open(Path file) throws IOException {
    Object version = Recent.version(file);
    Opened idle = IDLE.getAndSet(null);
    if (idle != null && idle.version().equals(version)) {
      return idle;
    }
    release(idle);
    BioFormats.Reader reader = BioFormats.newReader(file);
    try {
      reader.setId(file.toAbsolutePath().toString());
    } catch (IOException e) {
      reader.close(false);
      throw e;
    }
    List<Integer> series = new ArrayList<>();
    for (int number = 0; number < reader.getSeriesCount(); number++) {
      reader.setSeries(number);
      if (!reader.isThumbnailSeries()) {
        series.add(number);
      }
    }
    return new Opened(version, reader, series.isEmpty() ? List.of(0) : series);
  }

  /** In seconds or micrometres; 0 where it is not stated. */
  private static double standard(@Nullable Object quantity, boolean isTime) {
    if (quantity == null) {
      return 0;
    }
    Quantity stated = BioFormats.as(Quantity.class, quantity);
    String unit = BioFormats.as(Unit.class, stated.unit()).getSymbol();
    return stated.value().doubleValue()
        * (isTime ? Calibrations.seconds(unit) : Calibration.microns(unit));
  }
}

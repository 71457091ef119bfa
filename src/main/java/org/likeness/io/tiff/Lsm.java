package org.likeness.io.tiff;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.likeness.image.Calibration;
import org.likeness.image.Hyperstack;
import org.likeness.io.picture.Calibrations;
import org.likeness.io.picture.SampleType;

/** The block in which a Zeiss LSM file describes its stack. Each page holds all channels. */
final class Lsm {
  static final int TAG = 34412;

  // The places of its fields.
  private static final int SLICES = 16;
  private static final int TIME_POINTS = 24;
  private static final int DATA_TYPE = 28;
  private static final int VOXEL_SIZES = 40;
  private static final int TIME_INTERVAL = 112;
  private static final int POSITIONS = 264;
  private static final int TILES = 268;

  private static final double MICRONS_IN_A_METRE = 1e6;

  private final TiffFile file;
  private final ByteBuffer block;

  Lsm(TiffFile file) throws IOException {
    this.file = file;
    block = file.first().bytes(TAG).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Stage positions and the tiles of a mosaic are each a series. */
  int positions() {
    return Math.multiplyExact(length(POSITIONS), length(TILES));
  }

  /** Zeiss's tag for the bits of two channels is faulty, so the block is asked. */
  SampleType type() throws IOException {
    return switch (block.getInt(DATA_TYPE)) {
      case 1 -> SampleType.UINT8;
      case 2, 3 -> SampleType.UINT16;
      case 5 -> SampleType.FLOAT32;
      default -> throw new IOException("its channels differ in depth");
    };
  }

  TiffSeries series(int index) throws IOException {
    Hyperstack shape = new Hyperstack(1, length(SLICES), length(TIME_POINTS));
    List<Integer> pages = file.pictures();
    if (pages.size() != (double) positions() * shape.slices() * shape.frames()) {
      throw new IOException("it is a line scan, or lacks pages");
    }
    Calibration calibration =
        Calibrations.ofMicrons(microns(0), microns(1), microns(2), block.getDouble(TIME_INTERVAL));
    return new TiffSeries(
        shape,
        calibration,
        plane -> new TiffSeries.Place("", pages.get(index * shape.planes() + plane), 0),
        false);
  }

  /** Older blocks end before the later fields. */
  private int length(int field) {
    return field + Integer.BYTES <= block.limit() ? Math.max(1, block.getInt(field)) : 1;
  }

  private double microns(int axis) {
    return MICRONS_IN_A_METRE * block.getDouble(VOXEL_SIZES + axis * Double.BYTES);
  }
}

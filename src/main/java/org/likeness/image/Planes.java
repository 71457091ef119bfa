package org.likeness.image;

/** The pictures of one file or image, before a sequence is chosen from them. */
public interface Planes extends FrameReader {
  default Hyperstack shape() {
    return Hyperstack.plain(count());
  }

  default Calibration calibration() {
    return Calibration.NONE;
  }

  /** A single picture. */
  record Still(Frame picture) implements Planes {
    @Override
    public int count() {
      return 1;
    }

    @Override
    public Frame read(int index) {
      return picture;
    }
  }
}

package org.likeness.locate.scan;

import java.util.Optional;
import org.likeness.image.Calibration;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/** The size of a pixel in micrometres, where a picture states one. */
public record PixelSize(double width, double height) {
  /** Sizes that differ by less are the same but for rounding. */
  private static final double SAME = 0.02;

  private static final double MOST_ENLARGED = 8;
  private static final double MOST_REDUCED = 64;

  public static Optional<PixelSize> of(Calibration calibration) {
    double unit = Calibration.microns(calibration.unit());
    return Optional.of(
            new PixelSize(unit * calibration.pixelWidth(), unit * calibration.pixelHeight()))
        .filter(PixelSize::isSound);
  }

  public boolean isSound() {
    return width > 0 && height > 0 && Double.isFinite(width * height);
  }

  /** A picture with pixels of this size, or as it is if it states none. */
  ScaledPicture applyTo(String name, ScaledPicture picture) {
    PixelSize own = of(picture.calibration()).orElse(this);
    double across = own.width / width;
    double down = own.height / height;
    if (Math.max(across, down) > MOST_ENLARGED || Math.min(across, down) < 1 / MOST_REDUCED) {
      throw new LikenessException(
          Text.format(
              "%s has pixels of %s, too far from the %s of the examples. Check both under Image > Properties, or build a filter at this size.",
              name, own, this));
    }
    return Math.abs(across - 1) < SAME && Math.abs(down - 1) < SAME
        ? picture
        : picture.scaled(across, down);
  }

  @Override
  public String toString() {
    return Text.format("%.3g µm", width);
  }
}

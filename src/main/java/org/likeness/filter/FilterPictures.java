package org.likeness.filter;

import java.util.Arrays;
import java.util.List;
import org.likeness.algebra.Fourier;
import org.likeness.algebra.Spectrum;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;

/**
 * What a filter was made of, as grey pictures. Of several planes, each shows the first.
 *
 * @param mean the mean of the examples, each of zero mean and unit length
 * @param variance log₁₀(S + 10⁻³), with frequency zero in the middle
 * @param filter the filter, laid out as the examples are
 */
public record FilterPictures(Frame mean, Frame variance, Frame filter) {
  /** The pictures of a filter and the spectra of its true class. */
  public static FilterPictures of(List<Spectrum> examples, Spectrum filter) {
    Moments moments = Moments.of(examples);
    return new FilterPictures(picture(moments.mean()), variance(moments, filter), picture(filter));
  }

  public static Frame picture(Spectrum spectrum) {
    int width = spectrum.width();
    int height = spectrum.height();
    float[] planes = new Fourier(width, height).inverse(spectrum);
    return new FloatFrame(width, height, Arrays.copyOf(planes, width * height));
  }

  private static Frame variance(Moments moments, Spectrum shape) {
    int width = shape.width();
    int height = shape.height();
    float[] picture = new float[width * height];
    for (int i = 0; i < picture.length; i++) {
      int across = i % width - width / 2;
      int down = i / width - height / 2;
      int row = Math.floorMod(across < 0 ? -down : down, height);
      double variance = moments.variance(row * shape.columns() + Math.abs(across));
      picture[i] = (float) Math.log10(variance + FilterDesign.FLOOR);
    }
    return new FloatFrame(width, height, picture);
  }
}

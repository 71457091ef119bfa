package org.likeness.plugin.method;

import java.util.List;
import org.likeness.algebra.Spectrum;
import org.likeness.filter.ClassSpectra;
import org.likeness.filter.ConstrainedDesign;
import org.likeness.filter.MarginDesign;
import org.likeness.filter.MinimaxDesign;
import org.likeness.filter.Moments;
import org.likeness.filter.Scoring;
import org.likeness.filter.ZeroAliasingDesign;
import org.likeness.locate.LocatorRecipe;
import org.likeness.plugin.MethodPlugin;
import org.scijava.plugin.Plugin;

/** The family of correlation filters, in the symbols of {@link ClassSpectra}. */
public final class CorrelationFilters {
  private static final List<String> ZERO_ALIASING =
      List.of(
          "Fernandez, Boddeti, Rodriguez and Vijaya Kumar 2015. Zero-aliasing correlation filters for object recognition. IEEE Transactions on Pattern Analysis and Machine Intelligence.");

  private CorrelationFilters() {}

  /** Constrained, with T = 1. */
  @Plugin(type = MethodPlugin.class, name = "ecp", description = "Equal correlation peak filter.")
  public static final class Ecp extends FilterMethod {
    @Override
    public Spectrum design(ClassSpectra x) {
      return ConstrainedDesign.of(x.examples(), bin -> 1, x.task());
    }
  }

  /** Constrained, with T = C. With white noise it equals ECP. */
  @Plugin(type = MethodPlugin.class, name = "mvsdf", description = "Minimum variance filter.")
  public static final class Mvsdf extends FilterMethod {
    @Override
    public Spectrum design(ClassSpectra x) {
      return x.constrained(x::noise);
    }
  }

  /** Constrained, with T = D. */
  @Plugin(type = MethodPlugin.class, name = "mace", description = "Minimum average energy filter.")
  public static final class Mace extends FilterMethod {
    @Override
    public Spectrum design(ClassSpectra x) {
      return x.constrained(x.own()::power);
    }
  }

  /** Constrained, with T = αC + βD + γS. */
  @Plugin(type = MethodPlugin.class, name = "otsdf", description = "Optimal trade-off filter.")
  public static final class Otsdf extends FilterMethod {
    @Override
    public Spectrum design(ClassSpectra x) {
      return x.constrained(x::tradedOff);
    }

    @Override
    public boolean tradesOff() {
      return true;
    }
  }

  /** M / D. */
  @Plugin(type = MethodPlugin.class, name = "umace", description = "Unconstrained mace.")
  public static final class Umace extends FilterMethod {
    @Override
    public Spectrum design(ClassSpectra x) {
      return x.divided(x.own().mean(), x.own()::power);
    }
  }

  /** M / (αC + βD + γS). */
  @Plugin(type = MethodPlugin.class, name = "uotsdf", description = "Unconstrained otsdf.")
  public static final class Uotsdf extends FilterMethod {
    @Override
    public Spectrum design(ClassSpectra x) {
      return x.divided(x.own().mean(), x::tradedOff);
    }

    @Override
    public boolean tradesOff() {
      return true;
    }
  }

  /** M / S when scored by PSR, and one transform for all classes when by distance. */
  @Plugin(type = MethodPlugin.class, name = "dccf", description = "Distance classifier filter.")
  public static final class Dccf extends FilterMethod {
    @Override
    public Spectrum design(ClassSpectra x) {
      return x.divided(x.own().mean(), x.own()::variance);
    }

    @Override
    public void check(Scoring scoring) {}
  }

  /** (Mt − Mf) / (λSt − Sf). */
  @Plugin(type = MethodPlugin.class, name = "mdtc", description = "Minimax distance filter.")
  public static final class Mdtc extends FilterMethod {
    @Override
    public Spectrum design(ClassSpectra x) {
      return MinimaxDesign.of(x.own(), x.others().get(), x.design().floor());
    }

    @Override
    public boolean contrastsClasses() {
      return true;
    }
  }

  /** (Mt − Mf) / (St + Sf). */
  @Plugin(type = MethodPlugin.class, name = "mmdtc", description = "Modified mdtc.")
  public static final class Mmdtc extends FilterMethod {
    @Override
    public Spectrum design(ClassSpectra x) {
      Moments others = x.others().get();
      return x.divided(
          x.own().meanLess(others), bin -> x.own().variance(bin) + others.variance(bin));
    }

    @Override
    public boolean contrastsClasses() {
      return true;
    }
  }

  /** M·conj G / D, for a Gaussian peak G at zero shift, whose spectrum is a Gaussian too. */
  @Plugin(type = MethodPlugin.class, name = "mosse", description = "Least squared error filter.")
  public static final class Mosse extends FilterMethod {
    private static final double PEAK_SIGMA = 2;

    @Override
    public Spectrum design(ClassSpectra x) {
      Spectrum sharp = x.divided(x.own().mean(), x.own()::power);
      double decay = 2 * Math.pow(Math.PI * PEAK_SIGMA, 2);
      return sharp.times(
          bin -> {
            int row = bin / sharp.columns() % sharp.height();
            double across = (double) (bin % sharp.columns()) / sharp.width();
            double down = (double) Math.min(row, sharp.height() - row) / sharp.height();
            return Math.exp(-decay * (across * across + down * down));
          });
    }
  }

  /**
   * The least energy under T = αC + βD + γS that parts the true class from the false by a margin.
   */
  @Plugin(
      type = MethodPlugin.class,
      name = LocatorRecipe.ROUND_METHOD,
      description = "Maximum-margin filter.")
  public static final class Mmcf extends FilterMethod {
    @Override
    public Spectrum design(ClassSpectra x) {
      return MarginDesign.of(x);
    }

    @Override
    public boolean contrastsClasses() {
      return true;
    }

    @Override
    public boolean tradesOff() {
      return true;
    }

    @Override
    public List<String> references() {
      return List.of(
          "Rodriguez, Boddeti, Vijaya Kumar and Mahalanobis 2013. Maximum margin correlation filter: a new approach for localization and classification. IEEE Transactions on Image Processing.");
    }
  }

  /** OTSDF by linear correlation. With α = γ = 0 it is the zero-aliasing MACE. */
  @Plugin(type = MethodPlugin.class, name = "zaotsdf", description = "Zero-aliasing otsdf.")
  public static final class Zaotsdf extends FilterMethod {
    @Override
    public Spectrum design(ClassSpectra x) {
      return new ZeroAliasingDesign(x).constrained();
    }

    @Override
    public boolean tradesOff() {
      return true;
    }

    @Override
    public List<String> references() {
      return ZERO_ALIASING;
    }
  }

  /** UOTSDF by linear correlation. */
  @Plugin(type = MethodPlugin.class, name = "zauotsdf", description = "Zero-aliasing uotsdf.")
  public static final class Zauotsdf extends FilterMethod {
    @Override
    public Spectrum design(ClassSpectra x) {
      return new ZeroAliasingDesign(x).unconstrained();
    }

    @Override
    public boolean tradesOff() {
      return true;
    }

    @Override
    public List<String> references() {
      return ZERO_ALIASING;
    }
  }
}

package org.likeness.filter;

import org.likeness.algebra.Spectrum;
import org.likeness.store.Extension;
import org.likeness.task.UsageException;

/** A kind of correlation filter: its formula, in the symbols of {@link ClassSpectra}. */
public interface FilterFormula extends Extension {
  /** The filter of one class. */
  Spectrum design(ClassSpectra x);

  /** Whether the formula reads a false class. */
  default boolean contrastsClasses() {
    return false;
  }

  /** Whether the formula reads the {@link TradeOff}. */
  default boolean tradesOff() {
    return false;
  }

  /** Refuses a scoring that this kind does not have. */
  default void check(Scoring scoring) {
    if (scoring == Scoring.DISTANCE) {
      throw new UsageException(
          "scoring=distance needs method=dccf. With " + key() + ", use plane or sidelobe.");
    }
  }
}

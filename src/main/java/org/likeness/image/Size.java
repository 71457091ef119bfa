package org.likeness.image;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.likeness.task.Limits;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/** A width and a height in pixels. */
public record Size(int width, int height) {
  private static final Pattern SYNTAX =
      Pattern.compile("(?i)(\\d{1,9})(?:\\s*[x×]\\s*(\\d{1,9}))?");
  private static final int SMALLEST_SIDE = 2;

  public Size {
    if (width < 1 || height < 1) {
      throw new IllegalArgumentException("Empty size " + width + "x" + height);
    }
  }

  /** Reads the size of a crop, as {@code 64} or {@code 48x56}. */
  public static Size parse(String text) {
    Matcher sides = SYNTAX.matcher(text.strip());
    if (sides.matches()) {
      int width = Integer.parseInt(sides.group(1));
      int height = sides.group(2) == null ? width : Integer.parseInt(sides.group(2));
      if (Math.min(width, height) >= SMALLEST_SIDE && Math.max(width, height) <= Limits.CHIP_SIDE) {
        return new Size(width, height);
      }
    }
    throw new UsageException(
        Text.format(
            "size cannot be \"%s\". Write it as 64 or 48x56, with sides from %d to %d.",
            text, SMALLEST_SIDE, Limits.CHIP_SIDE));
  }

  /** The same shape, shrunk if needed so that no side is longer than {@code longest}. */
  public Size within(int longest) {
    double scale = Math.min(1, (double) longest / Math.max(width, height));
    return new Size(
        (int) Math.max(1, Math.round(width * scale)),
        (int) Math.max(1, Math.round(height * scale)));
  }

  /** The size after a quarter turn. */
  public Size turned() {
    return new Size(/* width= */ height, /* height= */ width);
  }

  public int pixels() {
    return width * height;
  }

  @Override
  public String toString() {
    return width + "x" + height;
  }
}

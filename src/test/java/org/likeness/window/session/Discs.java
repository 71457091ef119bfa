package org.likeness.window.session;

import ij.ImagePlus;
import ij.ImageStack;
import ij.process.ByteProcessor;
import java.util.Random;
import java.util.function.IntUnaryOperator;

/** Synthetic pictures of small and large discs, on a grid. */
final class Discs {
  static final int COUNT = 12;

  private static final int COLUMNS = 4;
  private static final int CELL = 32;

  private Discs() {}

  /** Discs with odd numbers are small, until they grow in the frame {@code growth}. */
  static ImagePlus picture(String title, int frames, int growth) {
    Random noise = new Random(title.hashCode());
    return draw(title, frames, growth, number -> (number > 0 ? 160 : 30) + noise.nextInt(30));
  }

  static ImagePlus labels(int frames, int growth) {
    return draw("labels", frames, growth, number -> number);
  }

  static String size(Item item) {
    return item.middle().mark().box().width() < 17 ? "small" : "large";
  }

  private static ImagePlus draw(String title, int frames, int growth, IntUnaryOperator value) {
    ImageStack stack = new ImageStack(COLUMNS * CELL, COUNT / COLUMNS * CELL);
    for (int frame = 0; frame < frames; frame++) {
      ByteProcessor plane = new ByteProcessor(stack.getWidth(), stack.getHeight());
      for (int i = 0; i < plane.getPixelCount(); i++) {
        int x = i % plane.getWidth();
        int y = i / plane.getWidth();
        int number = 1 + x / CELL + y / CELL * COLUMNS;
        double radius = (number % 2 == 1 && frame < growth ? 5 : 10) + 0.1 * number;
        plane.set(
            i,
            value.applyAsInt(Math.hypot(x % CELL - 15.5, y % CELL - 15.5) < radius ? number : 0));
      }
      stack.addSlice(plane);
    }
    return new ImagePlus(title, stack);
  }
}

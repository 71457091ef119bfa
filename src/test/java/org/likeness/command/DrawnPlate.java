package org.likeness.command;

import ij.IJ;
import ij.ImagePlus;
import ij.gui.OvalRoi;
import ij.process.ImageProcessor;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import org.likeness.io.picture.ImageWriter;

/** Synthetic fields with a row of noisy discs, numbered from 11, that are small or large. */
final class DrawnPlate {
  static final int FIRST = 11;
  static final int CELLS = 6;
  static final int SMALL = 10;
  static final int LARGE = 22;
  static final int CELL_SIDE = 32;

  private DrawnPlate() {}

  /** {@code diameter} takes a cell and a frame, both from 0. */
  static void write(Path picture, Path labels, int frames, IntBinaryOperator diameter) {
    ImagePlus field = IJ.createHyperStack("field", CELLS * CELL_SIDE, CELL_SIDE, 1, 1, frames, 8);
    ImagePlus values = IJ.createHyperStack("labels", field.getWidth(), CELL_SIDE, 1, 1, frames, 16);
    Random random = new Random(picture.getFileName().toString().hashCode());
    for (int frame = 0; frame < frames; frame++) {
      ImageProcessor pixels = field.getStack().getProcessor(frame + 1);
      ImageProcessor numbers = values.getStack().getProcessor(frame + 1);
      for (int cell = 0; cell < CELLS; cell++) {
        int side = diameter.applyAsInt(cell, frame);
        numbers.setValue(FIRST + cell);
        numbers.fill(
            new OvalRoi(
                cell * CELL_SIDE + (CELL_SIDE - side) / 2, (CELL_SIDE - side) / 2, side, side));
      }
      for (int i = 0; i < pixels.getPixelCount(); i++) {
        pixels.set(i, (numbers.get(i) > 0 ? 150 : 20) + random.nextInt(20));
      }
    }
    ImageWriter.writeTiff(picture, field);
    ImageWriter.writeTiff(labels, values);
  }
}

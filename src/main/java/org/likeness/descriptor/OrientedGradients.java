package org.likeness.descriptor;

import java.util.Arrays;
import org.likeness.algebra.Vectors;
import org.likeness.image.Frame;

/**
 * Histograms of oriented gradients on a grid of up to 8 × 8 cells: which way the edges run in each
 * part of the picture. In colour, each pixel takes the channel with the strongest gradient.
 */
public final class OrientedGradients {
  private static final int ORIENTATIONS = 9;
  private static final Compass HALF_TURN = new Compass(ORIENTATIONS, Math.PI);
  private static final int MOST_CELLS = 8;
  private static final int SMALLEST_CELL = 4;

  /** This share of the mean energy is added to a cell's, so that empty areas stay faint. */
  private static final double ENERGY_FLOOR = 0.1;

  private OrientedGradients() {}

  public static float[] of(Frame chip) {
    int across = cells(chip.width());
    int down = cells(chip.height());
    float[][][] bands = voteIntoBands(chip, down);
    float[] histograms = new float[down * across * ORIENTATIONS];
    for (int x = 0; x < chip.width(); x++) {
      CellShares split = CellShares.among(across, (x + 0.5) / chip.width());
      for (int row = 0; row < down; row++) {
        for (int bin = 0; bin < ORIENTATIONS; bin++) {
          float votes = bands[row][bin][x];
          histograms[(row * across + split.lower()) * ORIENTATIONS + bin] +=
              votes * split.lowerShare();
          histograms[(row * across + split.upper()) * ORIENTATIONS + bin] +=
              votes * split.upperShare();
        }
      }
    }
    evenOutContrast(histograms, across, down);
    return ByteLevels.rootsAsBytes(histograms);
  }

  private static int cells(int side) {
    return Math.max(1, Math.min(MOST_CELLS, side / SMALLEST_CELL));
  }

  /** Votes pooled down the picture only, indexed [row of cells][orientation][x]: vector loops. */
  private static float[][][] voteIntoBands(Frame chip, int down) {
    float[][][] bands = new float[down][ORIENTATIONS][chip.width()];
    GradientRow gradient = new GradientRow(chip);
    float[] votes = new float[chip.width()];
    for (int y = 0; y < chip.height(); y++) {
      gradient.moveTo(y);
      CellShares split = CellShares.among(down, (y + 0.5) / chip.height());
      for (int bin = 0; bin < ORIENTATIONS; bin++) {
        gradient.vote(HALF_TURN, bin, votes);
        Vectors.addScaled(bands[split.lower()][bin], votes, split.lowerShare());
        Vectors.addScaled(bands[split.upper()][bin], votes, split.upperShare());
      }
    }
    return bands;
  }

  /** Divides each cell by the root mean energy of the 3 × 3 cells round it. */
  private static void evenOutContrast(float[] histograms, int across, int down) {
    double[] energies = new double[across * down];
    for (int i = 0; i < histograms.length; i++) {
      energies[i / ORIENTATIONS] += histograms[i] * histograms[i];
    }
    double floor = ENERGY_FLOOR * Arrays.stream(energies).average().orElseThrow();
    for (int cell = 0; cell < energies.length && floor > 0; cell++) {
      double energy = 0;
      for (int neighbour = 0; neighbour < 9; neighbour++) {
        int x = Math.max(0, Math.min(across - 1, cell % across + neighbour % 3 - 1));
        int y = Math.max(0, Math.min(down - 1, cell / across + neighbour / 3 - 1));
        energy += energies[y * across + x] / 9;
      }
      float scale = (float) (1 / Math.sqrt(energy + floor));
      for (int bin = 0; bin < ORIENTATIONS; bin++) {
        histograms[cell * ORIENTATIONS + bin] *= scale;
      }
    }
  }
}

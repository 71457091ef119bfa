package org.likeness.io.table;

import ij.ImagePlus;
import ij.io.FileInfo;
import ij.io.TiffEncoder;
import ij.process.FloatProcessor;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.io.file.PathText;
import org.likeness.task.AtomicFile;
import org.likeness.task.Task;
import org.likeness.task.UsageException;

/** The files that a square matrix is written to, each whole or not at all. */
public enum MatrixFormat {
  /** A 32-bit picture. */
  TIFF,
  /** Numbers alone, with no header. */
  CSV,
  /** LIBSVM's precomputed kernel: a class, the row's number at index 0, and the values from 1. */
  LIBSVM;

  private static final int ROWS_AT_ONCE = 64;

  /** The format that a file's extension names. */
  public static MatrixFormat of(Path file) {
    return switch (PathText.extension(PathText.of(file))) {
      case "tif", "tiff" -> TIFF;
      case "csv" -> CSV;
      case "libsvm", "svm", "txt" -> LIBSVM;
      default ->
          throw new UsageException(
              file
                  + " does not name a format for a matrix. End it in .tif, .csv, or .libsvm (also .svm or .txt).");
    };
  }

  /** The matrix as a picture. */
  public static ImagePlus picture(String title, float[][] matrix) {
    return new ImagePlus(title, new FloatProcessor(matrix.length, matrix.length, pixels(matrix)));
  }

  /** Writes a matrix; only LIBSVM's format holds the rows' {@code classes}. */
  public void write(Path file, float[][] matrix, int[] classes, Task task) {
    if (this == TIFF) {
      writeTiff(file, matrix);
      return;
    }
    AtomicFile.write(
        file,
        out -> {
          for (int first = 0; first < matrix.length; first += ROWS_AT_ONCE) {
            task.progress("Writing", first, matrix.length);
            List<Integer> rows =
                IntStream.range(first, matrix.length).limit(ROWS_AT_ONCE).boxed().toList();
            for (String line :
                task.map("Writing", rows, row -> line(row, matrix[row], classes[row]))) {
              out.write(line.getBytes(StandardCharsets.US_ASCII));
            }
          }
        });
  }

  /** Without an ImagePlus, which is slow to load and searches the pixels for a display range. */
  private static void writeTiff(Path file, float[][] matrix) {
    FileInfo info = new FileInfo();
    info.fileType = FileInfo.GRAY32_FLOAT;
    info.width = matrix.length;
    info.height = matrix.length;
    info.pixels = pixels(matrix);
    AtomicFile.write(file, out -> new TiffEncoder(info).write(out));
  }

  private static float[] pixels(float[][] matrix) {
    FloatBuffer pixels = FloatBuffer.allocate(matrix.length * matrix.length);
    Arrays.stream(matrix).forEach(pixels::put);
    return pixels.array();
  }

  private String line(int row, float[] values, int label) {
    StringBuilder line = new StringBuilder();
    if (this == LIBSVM) {
      line.append(label).append(" 0:").append(row + 1);
    }
    for (int column = 0; column < values.length; column++) {
      if (this == LIBSVM) {
        line.append(' ').append(column + 1).append(':');
      } else if (column > 0) {
        line.append(',');
      }
      line.append(values[column]);
    }
    return line.append('\n').toString();
  }
}

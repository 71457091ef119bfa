package org.likeness.show.chart;

import ij.process.FloatProcessor;
import ij.process.ImageProcessor;
import java.util.List;
import org.likeness.evaluate.result.PictureTable;
import org.likeness.image.Frame;

/** A labelled table of pictures, each with its own contrast. */
final class ExhibitChart {
  private static final int TILE = 72;
  private static final int GAP = 4;

  private ExhibitChart() {}

  static ImageProcessor draw(PictureTable exhibit) {
    List<String> headings = List.copyOf(exhibit.rows().keySet());
    int left = Canvas.widthOf(headings) + 3 * GAP;
    int top = Canvas.widthOf(exhibit.columns()) + 3 * GAP;
    int pitch = TILE + GAP;
    Canvas canvas =
        new Canvas(left + pitch * exhibit.columns().size(), top + pitch * headings.size());
    for (int column = 0; column < exhibit.columns().size(); column++) {
      canvas.writeUpwards(
          exhibit.columns().get(column), left + column * pitch + TILE / 2, top - GAP, 0);
    }
    for (int row = 0; row < headings.size(); row++) {
      canvas.write(headings.get(row), left - GAP, top + row * pitch + TILE / 2, 1, 1);
    }
    ImageProcessor sheet = canvas.inGrey();
    int y = top;
    for (List<Frame> pictures : exhibit.rows().values()) {
      for (int column = 0; column < pictures.size(); column++) {
        sheet.insert(tile(pictures.get(column)), left + column * pitch, y);
      }
      y += pitch;
    }
    return sheet;
  }

  private static ImageProcessor tile(Frame picture) {
    double scale = (double) TILE / Math.max(picture.width(), picture.height());
    return new FloatProcessor(picture.width(), picture.height(), picture.grey())
        .convertToByte(true)
        .resize(
            (int) Math.ceil(picture.width() * scale), (int) Math.ceil(picture.height() * scale));
  }
}

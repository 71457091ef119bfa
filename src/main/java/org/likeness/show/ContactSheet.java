package org.likeness.show;

import ij.process.ColorProcessor;
import ij.process.ImageProcessor;
import java.awt.Color;
import java.awt.Font;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.likeness.image.Frame;
import org.likeness.io.picture.Processors;
import org.likeness.task.Text;

/** Labelled pictures in a grid, by which a person checks at a glance what was cut out. */
public final class ContactSheet {
  private static final int MOST_TILES = 1000;
  private static final int LEAST_WIDTH = 300;
  private static final int LEAST_SIDE = 96;
  private static final int GAP = 6;
  private static final int LINE = 14;
  private static final Font PLAIN = new Font(Font.SANS_SERIF, Font.PLAIN, 11);
  private static final Font BOLD = PLAIN.deriveFont(Font.BOLD);

  /** Okabe and Ito's vermilion; the words "left out" repeat what it says. */
  private static final Color LEFT_OUT = new Color(213, 94, 0);

  private final ColorProcessor canvas;
  private final int side;

  /** One picture, with its label and a second line, such as the name of its file. */
  public record Tile(Frame picture, String label, String caption, boolean leftOut) {}

  private ContactSheet(int width, int height, int side) {
    this.canvas = new ColorProcessor(width, height);
    this.side = side;
    canvas.setColor(Color.WHITE);
    canvas.fill();
    canvas.setAntialiasedText(true);
  }

  /**
   * The tiles in their order, under a heading. Of more than a thousand, those left out come onto
   * the sheet first, then the first of each label, then the second, and so on.
   */
  public static ColorProcessor of(String heading, List<Tile> tiles) {
    List<Tile> shown = mostTelling(tiles);
    int side =
        shown.stream()
            .mapToInt(tile -> Math.max(tile.picture().width(), tile.picture().height()))
            .reduce(LEAST_SIDE, Math::max);
    int across = side + GAP;
    int columns = (int) Math.ceil(Math.max(Math.sqrt(shown.size()), (double) LEAST_WIDTH / across));
    int rows = (shown.size() + columns - 1) / columns;
    int down = side + 2 * LINE + GAP;
    int top = LINE + 2 * GAP;
    ContactSheet sheet = new ContactSheet(GAP + columns * across, top + rows * down, side);
    String part =
        shown.size() < tiles.size() ? Text.format(" (%d of %d)", shown.size(), tiles.size()) : "";
    sheet.write(heading + part, BOLD, Color.BLACK, GAP, GAP, columns * across);
    for (int i = 0; i < shown.size(); i++) {
      sheet.draw(shown.get(i), GAP + i % columns * across, top + i / columns * down);
    }
    return sheet.canvas;
  }

  private static List<Tile> mostTelling(List<Tile> tiles) {
    Map<String, Integer> seen = new HashMap<>();
    int[] rank =
        tiles.stream()
            .mapToInt(tile -> tile.leftOut() ? 0 : seen.merge(tile.label(), 1, Integer::sum))
            .toArray();
    return IntStream.range(0, tiles.size())
        .boxed()
        .sorted(Comparator.comparingInt(i -> rank[i]))
        .limit(MOST_TILES)
        .sorted()
        .map(tiles::get)
        .toList();
  }

  private void draw(Tile tile, int x, int y) {
    Frame picture = tile.picture();
    double zoom = (double) side / Math.max(picture.width(), picture.height());
    int width = Math.max(1, (int) Math.round(zoom * picture.width()));
    int height = Math.max(1, (int) Math.round(zoom * picture.height()));
    ImageProcessor pixels = Processors.toProcessor(picture).convertToRGB().resize(width, height);
    canvas.insert(pixels, x + (side - width) / 2, y + (side - height) / 2);
    if (tile.leftOut()) {
      canvas.setColor(LEFT_OUT);
      canvas.setLineWidth(3);
      canvas.drawRect(x + 1, y + 1, side - 2, side - 2);
      canvas.fillRect(x, y + side - LINE, side, LINE);
      write("left out", BOLD, Color.WHITE, x + GAP, y + side - LINE, side);
    }
    write(tile.label(), BOLD, Color.BLACK, x, y + side, side);
    write(tile.caption(), PLAIN, Color.DARK_GRAY, x, y + side + LINE, side);
  }

  /** Text that is too long loses its start, since names differ most at their ends. */
  private void write(String text, Font font, Color colour, int x, int top, int room) {
    canvas.setFont(font);
    canvas.setColor(colour);
    String rest = text.replace('\n', ' ');
    String fitted = rest;
    while (!rest.isEmpty() && canvas.getStringWidth(fitted) > room) {
      rest = rest.substring(rest.offsetByCodePoints(0, 1));
      fitted = "…" + rest;
    }
    canvas.drawString(fitted, x, top + LINE);
  }
}

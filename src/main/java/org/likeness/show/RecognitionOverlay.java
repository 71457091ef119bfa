package org.likeness.show;

import ij.ImagePlus;
import ij.gui.Overlay;
import ij.gui.Roi;
import ij.gui.TextRoi;
import java.awt.Color;
import java.awt.Font;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.likeness.image.Box;
import org.likeness.image.Sighting;
import org.likeness.image.Size;
import org.likeness.io.ImageSource;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.recognizer.Recognition;
import org.likeness.recognizer.Verdict;
import org.likeness.task.Text;

/** Labelled boxes over an image. The words repeat what the colours say. */
public final class RecognitionOverlay {
  // Okabe and Ito's colours, which stay apart in every common colour blindness.
  private static final Color MATCH = new Color(86, 180, 233);

  private static final Color NONMEMBER = new Color(204, 121, 167);
  private static final Color SPOOF = new Color(213, 94, 0);

  /** A caption's letters are about this share of their height wide. */
  private static final double LETTER_WIDTH = 0.6;

  private static final int SMALLEST_FONT = 3;

  private RecognitionOverlay() {}

  /** Puts the answers on their slices, in place of earlier answers. The user's own items stay. */
  public static void draw(ImageSource source, List<Recognition> found) {
    ImagePlus image = source.image();
    Size size = new Size(image.getWidth(), image.getHeight());
    List<Roi> items = new ArrayList<>();
    for (Recognition each : found) {
      for (Sighting place : each.path()) {
        for (Roi item : items(each.verdict(), place.box(), 1, size)) {
          item.setProperty(MarkedRoi.TRACK_PROPERTY, Integer.toString(each.track()));
          source.place(item, place.frame());
          items.add(item);
        }
      }
    }
    replaceResults(image, items);
  }

  /** Swaps the items that Likeness drew on an image for these. */
  public static void replaceResults(ImagePlus image, List<Roi> items) {
    Overlay old = image.getOverlay();
    Overlay overlay = old == null ? new Overlay() : old.create();
    if (old != null) {
      Arrays.stream(old.toArray())
          .filter(item -> item.getProperty(MarkedRoi.RESULT_PROPERTY) == null)
          .forEach(overlay::add);
    }
    for (Roi item : items) {
      item.setProperty(MarkedRoi.RESULT_PROPERTY, "yes");
      overlay.add(item);
    }
    image.setOverlay(overlay);
    OverlayKeys.offer();
  }

  /** The box and the caption of one answer, in a picture that was enlarged to the given size. */
  static List<Roi> items(Verdict verdict, Box place, int zoom, Size picture) {
    Box box =
        new Box(zoom * place.x(), zoom * place.y(), zoom * place.width(), zoom * place.height());
    Color colour =
        switch (verdict.decision()) {
          case MATCH -> MATCH;
          case UNKNOWN -> Classes.UNKNOWN_COLOUR;
          case NONMEMBER -> NONMEMBER;
          case SPOOF -> SPOOF;
        };
    String caption = caption(verdict);
    Roi outline = new Roi(box.x(), box.y(), box.width(), box.height());
    outline.setStrokeColor(colour);
    outline.setUnscalableStrokeWidth(2);
    outline.setName(caption);

    double room = Math.min(picture.width(), Math.max(box.width(), picture.width() / 5.0));
    Roi text = text(caption, Math.min(room / 8, room / (LETTER_WIDTH * caption.length())), colour);
    moveWithin(text, box.x(), box.y() + box.height(), picture);
    return List.of(outline, text);
  }

  /** Black letters of about the given height, on a colour. */
  private static Roi text(String words, double height, Color colour) {
    TextRoi text =
        new TextRoi(
            0,
            0,
            words,
            new Font(Font.SANS_SERIF, Font.PLAIN, (int) Math.max(SMALLEST_FONT, height)));
    text.setStrokeColor(Color.BLACK);
    text.setFillColor(colour);
    return text;
  }

  /** Moves an item as near to a place as the picture's edges allow. */
  private static void moveWithin(Roi item, double x, double y, Size picture) {
    item.setLocation(
        Math.max(0, Math.min(x, picture.width() - item.getFloatWidth())),
        Math.max(0, Math.min(y, picture.height() - item.getFloatHeight())));
  }

  static String caption(Verdict verdict) {
    String name =
        switch (verdict.decision()) {
          case MATCH -> verdict.best().label();
          case UNKNOWN ->
              verdict.flaw() == null ? "unknown" : "unknown (" + verdict.flaw().words() + ")";
          case SPOOF -> "spoof";
          case NONMEMBER -> verdict.best().label() + " (nonmember)";
        };
    return Text.format("%s %.3f", name, verdict.best().score());
  }
}

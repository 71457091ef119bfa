package org.likeness.show;

import ij.ImagePlus;
import ij.gui.Roi;
import ij.gui.ShapeRoi;
import ij.plugin.RoiScaler;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.likeness.image.Box;
import org.likeness.image.Sighting;
import org.likeness.io.ImageSource;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.recognizer.Verdict;

/** Each object's outline in the colour of its class, and where they fit its number and class. */
public final class ObjectOverlay {
  /** In screen pixels, at any zoom. */
  private static final double LINE_WIDTH = 1.5;

  /** A smaller picture is enlarged, since the captions are small beside it. */
  private static final int LEAST_SIDE = 1024;

  private final Classes classes;

  public ObjectOverlay(Classes classes) {
    this.classes = classes;
  }

  /** Puts the answers on their slices, in place of earlier answers. The user's own items stay. */
  public void draw(ImagePlus image, List<ClassifiedObject> objects) {
    List<Roi> items = new ArrayList<>();
    for (ClassifiedObject object : objects) {
      for (int step = 0; step < object.rois().size(); step++) {
        for (Roi item : items(object, step, copy(object, step), 1)) {
          object.source().place(item, object.recognition().path().get(step).frame());
          items.add(item);
        }
      }
    }
    RecognitionOverlay.replaceResults(image, captionsLast(items));
  }

  /** The frame where the first object starts, with every answer that is in view there. */
  public BufferedImage picture(List<ClassifiedObject> objects) {
    ImageSource source = objects.get(0).source();
    int frame = objects.get(0).recognition().path().get(0).frame();
    return OverlayPicture.of(
        source,
        frame,
        LEAST_SIDE,
        (zoom, size) -> {
          List<Roi> items = new ArrayList<>();
          for (ClassifiedObject object : objects) {
            List<Sighting> path = object.recognition().path();
            for (int step = 0; step < path.size(); step++) {
              if (object.source().position(path.get(step).frame()).equals(source.position(frame))) {
                items.addAll(items(object, step, enlarged(copy(object, step), zoom), zoom));
              }
            }
          }
          return captionsLast(items);
        });
  }

  private static List<Roi> captionsLast(List<Roi> items) {
    return items.stream().sorted(Comparator.comparing(item -> item instanceof CaptionRoi)).toList();
  }

  /** A track has several answers where its frames are judged one by one. */
  private static String answer(ClassifiedObject object) {
    return object.recognition().track() + "@" + object.recognition().path().get(0).frame();
  }

  private static Roi copy(ClassifiedObject object, int step) {
    return MarkedRoi.numberedCopy(object.rois().get(step).roi(), object.number());
  }

  /** As a shape, since a polygon may ask for its image while it is drawn, and a PNG has none. */
  private static Roi enlarged(Roi outline, int zoom) {
    Roi scaled = RoiScaler.scale(outline, zoom, zoom, false);
    return scaled.isArea() ? new ShapeRoi(scaled) : scaled;
  }

  private List<Roi> items(ClassifiedObject object, int step, Roi outline, int zoom) {
    Verdict verdict = object.recognition().verdict();
    int index = classes.indexOf(verdict);
    Color colour = classes.colour(index);
    // A group would impose its own colour.
    outline.setGroup(0);
    outline.setProperty(MarkedRoi.ANSWER_PROPERTY, answer(object));
    outline.setStrokeColor(colour);
    outline.setFillColor(null);
    outline.setUnscalableStrokeWidth(LINE_WIDTH);
    outline.setName(RecognitionOverlay.caption(verdict));

    Box box = object.recognition().path().get(step).box();
    Roi text =
        new CaptionRoi(
            object.number() + " " + classes.names().get(index),
            new Box(zoom * box.x(), zoom * box.y(), zoom * box.width(), zoom * box.height()),
            colour);
    text.setProperty(MarkedRoi.ANSWER_PROPERTY, answer(object));

    return List.of(outline, text);
  }
}

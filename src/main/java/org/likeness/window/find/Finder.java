package org.likeness.window.find;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import ij.gui.Roi;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.likeness.face.detect.Alignment;
import org.likeness.face.track.FaceCropper;
import org.likeness.image.Box;
import org.likeness.image.Mark;
import org.likeness.image.Sighting;
import org.likeness.image.Size;
import org.likeness.image.Track;
import org.likeness.io.ImageSource;
import org.likeness.io.marks.MarkedObjects;
import org.likeness.io.marks.MarkedRoi;
import org.likeness.recognizer.Content;
import org.likeness.recognizer.Crop;
import org.likeness.task.Task;

/** A way to find the objects of any picture. Saved work keeps it. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "by")
@JsonSubTypes({
  @JsonSubTypes.Type(value = Finder.Marked.class, name = "positions"),
  @JsonSubTypes.Type(value = Finder.Faces.class, name = "faces"),
  @JsonSubTypes.Type(value = Finder.WholePicture.class, name = "picture"),
  @JsonSubTypes.Type(value = ThresholdFinder.class, name = "threshold"),
  @JsonSubTypes.Type(value = FilterFinder.class, name = "filter")
})
public interface Finder {
  /** The outlines of a picture's objects, on their slices. They may be the user's own ROIs. */
  List<Roi> find(ImageSource picture, Task task);

  /** The option {@code positions} with which the pictures must be opened. */
  default String positions() {
    return "";
  }

  /** What the objects are. */
  default Content content() {
    return Content.OBJECTS;
  }

  /** What is cut out to learn from. */
  default Crop crop() {
    return Crop.ROI;
  }

  /** Whether a model finds such objects by itself, and so needs no positions. */
  default boolean needsNoPositions() {
    return false;
  }

  /** The same finder, with a copy in {@code folder} of any file of its own. */
  default Finder keptIn(Path folder) {
    return this;
  }

  /** The same finder, without what it knows of particular pictures. */
  default Finder forOtherPictures() {
    return this;
  }

  /** Copies of the objects' outlines that carry their numbers and planes, and nothing else. */
  default List<Roi> numbered(ImageSource picture, Task task) {
    ImageSource marked = picture.withRois(find(picture, task));
    List<Roi> copies = new ArrayList<>();
    for (MarkedObjects.Line line : new MarkedObjects(marked, marked.rois()).lines()) {
      for (MarkedRoi object : line.rois()) {
        Roi copy = MarkedRoi.numberedCopy(object.roi(), object.number());
        copy.setName(null);
        copy.setGroup(0);
        if (object.mark().frame() != Mark.EVERY_FRAME) {
          line.source().place(copy, object.mark().frame());
        }
        copies.add(copy);
      }
    }
    return copies;
  }

  /** The objects that are marked already: in label images, the ROI Manager or the overlay. */
  record Marked(@Override String positions) implements Finder {
    @Override
    public List<Roi> find(ImageSource picture, Task task) {
      return picture.rois().stream().map(MarkedRoi::roi).toList();
    }
  }

  /** The faces in a photo, or followed through a video. */
  record Faces() implements Finder {
    private static final Size UNUSED_CHIP = new Size(16, 16);

    @Override
    public List<Roi> find(ImageSource picture, Task task) {
      List<Track> tracks = new ArrayList<>();
      new FaceCropper(UNUSED_CHIP, Alignment.NONE).crop(picture, 1, task, tracks::add);
      List<Roi> boxes = new ArrayList<>();
      for (int i = 0; i < tracks.size(); i++) {
        for (Sighting place : tracks.get(i).path()) {
          Box box = place.box();
          Roi roi = new Roi(box.x(), box.y(), box.width(), box.height());
          roi.setProperty(MarkedRoi.TRACK_PROPERTY, Integer.toString(i + 1));
          picture.place(roi, place.frame());
          boxes.add(roi);
        }
      }
      return boxes;
    }

    @Override
    public Content content() {
      return Content.FACES;
    }

    @Override
    public boolean needsNoPositions() {
      return true;
    }
  }

  /** Each picture or stack is one object. */
  record WholePicture() implements Finder {
    @Override
    public List<Roi> find(ImageSource picture, Task task) {
      return List.of(new Roi(0, 0, picture.image().getWidth(), picture.image().getHeight()));
    }

    @Override
    public Crop crop() {
      return Crop.NONE;
    }

    @Override
    public boolean needsNoPositions() {
      return true;
    }
  }
}

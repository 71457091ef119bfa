package org.likeness.recognizer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import org.likeness.face.detect.Alignment;
import org.likeness.face.detect.Effort;
import org.likeness.face.track.FaceCropper;
import org.likeness.image.Box;
import org.likeness.image.Cropper;
import org.likeness.image.Finite;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Resampler;
import org.likeness.image.Size;
import org.likeness.task.Limits;
import org.likeness.task.Task;

/** A bounded search of one source for a face: in its marked boxes, or else in its whole frames. */
final class FaceSearch {
  /** A clip often starts dark. */
  private static final int SETTLED_FRAME = 15;

  private static final int SPREAD_FRAMES = 12;

  /** Nobody walks into a view this small: it is a cut-out, of which a few frames tell enough. */
  private static final int CUT_OUT_SIDE = 128;

  private static final int CUT_OUT_FRAMES = 3;

  /** Larger views are reduced, which bounds the tiles of a thorough search. */
  private static final int LARGEST_SIDE = 1280;

  private final FrameSource source;
  private final Task task;

  FaceSearch(FrameSource source, Task task) {
    this.source = source;
    this.task = task;
  }

  /** Whether a face shows early on, or where the source is first marked. */
  boolean faceAtOnce() {
    try (FrameReader frames = source.open()) {
      int frame = Math.min(SETTLED_FRAME, frames.count() - 1);
      return FaceCropper.showsFace(view(frames, frame, boxes().stream().limit(1).toList()), task);
    }
  }

  /** Whether a sure face shows in frames from all over the source, also a small or turned one. */
  boolean faceAnywhere() {
    List<Mark> boxes = boxes();
    try (FrameReader frames = source.open()) {
      Frame middle = view(frames, frames.count() / 2, boxes);
      if (FaceCropper.showsSureFace(middle, Effort.THOROUGH, task)) {
        return true;
      }
      boolean cutOut = Math.max(middle.width(), middle.height()) <= CUT_OUT_SIDE;
      int last = frames.count() - 1;
      Set<Integer> others = new TreeSet<>(List.of(Math.min(SETTLED_FRAME, last)));
      Arrays.stream(Cropper.evenlySpaced(frames.count(), cutOut ? CUT_OUT_FRAMES : SPREAD_FRAMES))
          .forEach(others::add);
      others.remove(frames.count() / 2);
      for (int frame : others) {
        Effort effort = !cutOut && frame == last ? Effort.THOROUGH : Effort.QUICK;
        if (FaceCropper.showsSureFace(view(frames, frame, boxes), effort, task)) {
          return true;
        }
      }
      return false;
    }
  }

  /** The largest face in the earliest of some evenly spaced frames that shows one. */
  Optional<Box> firstFace() {
    List<Box> faces = new ArrayList<>();
    try (FrameReader frames = source.open()) {
      int[] spread = Cropper.evenlySpaced(frames.count(), SPREAD_FRAMES);
      for (int i = 0; i < spread.length && faces.isEmpty(); i++) {
        FrameSource still = FrameSource.of(source.name(), List.of(frames.read(spread[i])));
        new FaceCropper(new Size(2, 2), Alignment.NONE)
            .crop(still, 1, task, track -> faces.add(track.path().get(0).box()));
      }
    }
    return faces.stream().max(Comparator.comparingDouble(Box::area));
  }

  private List<Mark> boxes() {
    return source.marks().stream().filter(mark -> mark.box().area() > 0).toList();
  }

  /** A whole frame, or the box that is marked nearest to it in time. */
  private static Frame view(FrameReader frames, int frame, List<Mark> boxes) {
    ToIntFunction<Mark> frameOf = mark -> mark.frame() == Mark.EVERY_FRAME ? frame : mark.frame();
    Mark nearest =
        boxes.stream()
            .min(Comparator.comparingInt(mark -> Math.abs(frameOf.applyAsInt(mark) - frame)))
            .orElse(null);
    if (nearest != null) {
      return Resampler.cut(
          frames.read(Math.min(frameOf.applyAsInt(nearest), frames.count() - 1)),
          nearest.box(),
          Survey.sizeOf(nearest.box(), 1).within(Limits.CHIP_SIDE));
    }
    Frame whole = frames.read(frame);
    Size reduced = whole.size().within(LARGEST_SIDE);
    return reduced.equals(whole.size()) ? whole : Resampler.resize(Finite.of(whole), reduced);
  }
}

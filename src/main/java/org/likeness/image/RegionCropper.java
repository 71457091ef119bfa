package org.likeness.image;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.Text;

/** Cuts out the marks of a source, or whole frames where it has none. No frame is read twice. */
public final class RegionCropper implements Cropper {
  /** A larger cutout is shrunk, so that time and memory do not grow with an object's size. */
  private static final int LONGEST_CUTOUT = 256;

  private enum Cutouts {
    NONE,
    WITH_SURROUNDINGS,
    BOXES_AS_PICTURES
  }

  private final Size size;
  private final Cutouts cutouts;
  private final BiFunction<Frame, Sighting, Chip> cut;

  /**
   * Creates a cropper.
   *
   * @param size the box to take round a point
   * @param cut makes the chip of a box
   */
  public RegionCropper(Size size, BiFunction<Frame, Sighting, Chip> cut) {
    this(size, cut, Cutouts.NONE);
  }

  private RegionCropper(Size size, BiFunction<Frame, Sighting, Chip> cut, Cutouts cutouts) {
    this.size = size;
    this.cut = cut;
    this.cutouts = cutouts;
  }

  private RegionCropper(Size size, Cutouts cutouts) {
    this(
        size,
        (frame, place) -> new Chip(place, Resampler.cut(frame, place.box(), size), 1),
        cutouts);
  }

  /** A cropper that scales each box to a size, and gives each chip its cutout too. */
  public static RegionCropper withCutouts(Size size) {
    return new RegionCropper(size, Cutouts.WITH_SURROUNDINGS);
  }

  /** The same, but a box with no outline in it is seen as if it had been saved as a picture. */
  public static RegionCropper withBoxesAsPictures(Size size) {
    return new RegionCropper(size, Cutouts.BOXES_AS_PICTURES);
  }

  @Override
  public void crop(FrameSource source, int mostChips, Task task, Consumer<Track> finished) {
    try (FrameReader frames = source.open()) {
      if (source.marks().isEmpty()) {
        finished.accept(wholeFrames(frames, mostChips, task));
        return;
      }
      SortedMap<Integer, List<Cutting>> cuttings =
          plan(paths(source, frames.count(), this::withArea), mostChips);
      Map<Integer, List<Mark>> marked =
          source.neighbours().stream().collect(Collectors.groupingBy(Mark::frame));
      Map<Integer, Solid> solids = new HashMap<>();
      int done = 0;
      for (Map.Entry<Integer, List<Cutting>> due : cuttings.entrySet()) {
        task.progress("Cropping", done++, cuttings.size());
        Frame frame = frames.read(due.getKey());
        List<Mark> here = new ArrayList<>(marked.getOrDefault(Mark.EVERY_FRAME, List.of()));
        here.addAll(marked.getOrDefault(due.getKey(), List.of()));
        Neighbours neighbours =
            cutouts == Cutouts.NONE ? Neighbours.NONE : Neighbours.on(due.getKey(), here);
        List<Exposure> exposures = exposures(frame);
        for (Cutting cutting : due.getValue()) {
          task.checkCancelled();
          requireInside(source, frame, cutting.place().box());
          Frame masked = frame.with(frame.calibration(), cutting.place().mask());
          Solid solid =
              solids.computeIfAbsent(
                  cutting.mark(), mark -> Solid.of(cutting.path(), frame.calibration()));
          cutting.chips().add(chip(masked, cutting.place(), neighbours, exposures, solid));
          if (cutting.last()) {
            finished.accept(
                new Track(cutting.path(), List.copyOf(cutting.chips()), cutting.mark()));
            cutting.chips().clear();
          }
        }
      }
    }
  }

  private Track wholeFrames(FrameReader frames, int mostChips, Task task) {
    List<Chip> chips = new ArrayList<>();
    int[] taken = Cropper.evenlySpaced(frames.count(), mostChips);
    for (int index : taken) {
      task.progress("Reading", chips.size(), taken.length);
      Frame frame = frames.read(index);
      Sighting whole = new Sighting(index, Box.covering(frame.size()), frame.mask());
      chips.add(chip(frame, whole, Neighbours.NONE, exposures(frame), Solid.NONE));
    }
    List<Sighting> path = new ArrayList<>(frames.count());
    for (int index = 0, next = 0; index < frames.count(); index++) {
      // A frame that was not read is given the size of the next one that was.
      next += index > taken[next] && next + 1 < taken.length ? 1 : 0;
      path.add(new Sighting(index, chips.get(next).place().box()));
    }
    return new Track(path, chips);
  }

  private List<Exposure> exposures(Frame frame) {
    return cutouts == Cutouts.NONE ? List.of() : Exposure.of(frame);
  }

  private Chip chip(
      Frame frame, Sighting place, Neighbours neighbours, List<Exposure> exposures, Solid solid) {
    Chip chip = cut.apply(frame, place);
    if (cutouts == Cutouts.NONE) {
      return chip;
    }
    boolean outlined = place.mask().filter(mask -> mask.area() < mask.bounds().area()).isPresent();
    Cutout cutout =
        cutouts == Cutouts.BOXES_AS_PICTURES && !outlined
            ? asPicture(frame, place.box())
            : Cutout.of(frame, place, neighbours, LONGEST_CUTOUT).within(exposures, solid);
    return new Chip(chip.place(), chip.picture(), chip.quality(), Optional.of(cutout));
  }

  private static Cutout asPicture(Frame frame, Box box) {
    Size whole = new Size((int) Math.ceil(box.width()), (int) Math.ceil(box.height()));
    Frame picture = Resampler.cut(frame.with(frame.calibration(), Optional.empty()), box, whole);
    return Cutout.of(picture, new Sighting(0, Box.covering(whole)), Neighbours.NONE, LONGEST_CUTOUT)
        .within(Exposure.of(picture), Solid.NONE);
  }

  /** Refuses a marked box or point that lies outside its frame. */
  public static void requireInside(FrameSource source, Frame frame, Box box) {
    Box covered = box.area() > 0 ? box : Box.around(box.x(), box.y(), 1, 1);
    if (covered.sharedArea(Box.covering(frame.size())) == 0) {
      throw new LikenessException(
          Text.format(
              "%s is %s pixels, and the place at %.0f, %.0f lies outside it. Check that the positions belong to this image.",
              source.name(), frame.size(), box.x(), box.y()));
    }
  }

  private Box withArea(Box box) {
    return box.area() > 0
        ? box
        : Box.around(box.centreX(), box.centreY(), size.width(), size.height());
  }

  /** Each marked track by its number, with the boxes that {@code shape} makes of its marks. */
  public static SortedMap<Integer, List<Sighting>> paths(
      FrameSource source, int frameCount, UnaryOperator<Box> shape) {
    SortedMap<Integer, List<Sighting>> paths = new TreeMap<>();
    for (Mark mark : source.marks()) {
      if (mark.frame() >= frameCount) {
        throw new LikenessException(
            Text.format(
                "%s has %s, and a place is marked on slice %d. Check that the positions belong to this image.",
                source.name(), Text.count(frameCount, "slice"), mark.frame() + 1));
      }
      Box box = shape.apply(mark.box());
      IntStream frames =
          mark.frame() == Mark.EVERY_FRAME
              ? IntStream.range(0, frameCount)
              : IntStream.of(mark.frame());
      List<Sighting> path = paths.computeIfAbsent(mark.track(), track -> new ArrayList<>());
      frames.forEach(frame -> path.add(new Sighting(frame, box, mark.mask())));
    }
    paths.values().forEach(path -> path.sort(Comparator.comparingInt(Sighting::frame)));
    return paths;
  }

  private static SortedMap<Integer, List<Cutting>> plan(
      Map<Integer, List<Sighting>> paths, int mostChips) {
    SortedMap<Integer, List<Cutting>> byFrame = new TreeMap<>();
    paths.forEach(
        (mark, path) -> {
          List<Chip> chips = new ArrayList<>();
          int[] taken = Cropper.evenlySpaced(path.size(), mostChips);
          for (int step : taken) {
            Sighting place = path.get(step);
            byFrame
                .computeIfAbsent(place.frame(), frame -> new ArrayList<>())
                .add(new Cutting(place, mark, path, chips, step == taken[taken.length - 1]));
          }
        });
    return byFrame;
  }

  /** One chip to cut, and the track that collects it. */
  private record Cutting(
      Sighting place, int mark, List<Sighting> path, List<Chip> chips, boolean last) {}
}

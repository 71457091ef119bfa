package org.likeness.batch;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Neighbours;
import org.likeness.image.Sighting;
import org.likeness.image.Solid;
import org.likeness.io.table.Columns;
import org.likeness.measure.Measurement;
import org.likeness.measure.Measurements;
import org.likeness.recognizer.Recognition;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.task.Text;

/** The measurements of each row's object, in a table whose sources all have so many channels. */
public record MeasurementColumns(int channels) {
  /** Takes the channels of the first source that can be read, which every share finds alike. */
  public static MeasurementColumns of(List<? extends FrameSource> sources) {
    for (FrameSource source : sources) {
      try (FrameReader frames = source.open()) {
        return new MeasurementColumns(frames.read(0).channels());
      } catch (LikenessException unreadable) {
        // Its row will say why.
      }
    }
    return new MeasurementColumns(1);
  }

  /** Those that are not among the {@code present} columns, with the digits of a float. */
  Columns<MeasurementCells> columns(List<String> present) {
    Columns<MeasurementCells> columns = new Columns<>();
    List<Measurement> all = Measurement.all(channels);
    for (int i = 0; i < all.size(); i++) {
      int index = i;
      if (!present.contains(all.get(i).name())) {
        columns = columns.number(all.get(i).name(), measured -> (float) measured.get(index));
      }
    }
    return columns;
  }

  /** Measures at the place of each answer. One row for a whole volume takes its largest slice. */
  List<Answer> addTo(
      List<Answer> answers,
      FrameSource source,
      List<Recognition> found,
      boolean everyFrame,
      Task task) {
    Map<Integer, List<Sighting>> paths = new TreeMap<>();
    found.forEach(
        one -> paths.computeIfAbsent(one.track(), key -> new ArrayList<>()).addAll(one.path()));
    Map<Integer, List<Mark>> outlines =
        found.stream()
            .flatMap(one -> one.path().stream())
            .map(place -> new Mark(0, place.frame(), place.box(), place.mask()))
            .collect(Collectors.groupingBy(Mark::frame));
    List<String> names = Measurement.all(channels).stream().map(Measurement::name).toList();
    Answer[] measured = new Answer[answers.size()];
    try (FrameReader frames = source.open()) {
      Frame first = requireChannels(frames.read(0), source);
      Map<Integer, Solid> solids = new TreeMap<>();
      paths.forEach((track, path) -> solids.put(track, Solid.of(path, first.calibration())));
      boolean volumes = !everyFrame && first.calibration().pixelDepth() > 0;
      List<Sighting> places =
          answers.stream()
              .map(
                  one ->
                      volumes
                          ? largest(paths.getOrDefault(one.track(), List.of()), one.place())
                          : one.place())
              .toList();
      Map<Integer, List<Integer>> byFrame =
          IntStream.range(0, places.size())
              .boxed()
              .collect(
                  Collectors.groupingBy(
                      i -> places.get(i).frame(), TreeMap::new, Collectors.toList()));
      byFrame.forEach(
          (index, rows) -> {
            Frame frame = index == 0 ? first : requireChannels(frames.read(index), source);
            Neighbours others = Neighbours.on(index, outlines.getOrDefault(index, List.of()));
            task.forEach(
                "Measuring",
                rows.size(),
                i -> {
                  int row = rows.get(i);
                  Solid solid = solids.getOrDefault(answers.get(row).track(), Solid.NONE);
                  double[] values =
                      Measurements.of(frame, places.get(row), others).withVolume(solid).values();
                  measured[row] = answers.get(row).with(new MeasurementCells(names, values));
                });
          });
    }
    return List.of(measured);
  }

  private static Sighting largest(List<Sighting> path, Sighting otherwise) {
    return path.stream()
        .filter(place -> place.mask().isPresent())
        .max(Comparator.comparingInt(place -> place.mask().orElseThrow().area()))
        .orElse(otherwise);
  }

  private Frame requireChannels(Frame frame, FrameSource source) {
    if (frame.channels() != channels) {
      throw new LikenessException(
          Text.format(
              "%s has %s, and the table's measurements are of %d. Give it a table of its own, or choose a channel.",
              source.name(), Text.count(frame.channels(), "channel"), channels));
    }
    return frame;
  }
}

package org.likeness.recognizer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.RegionCropper;
import org.likeness.image.Sighting;
import org.likeness.method.Scores;
import org.likeness.task.Task;
import org.likeness.task.UsageException;

/** Gives each frame of each track its own answer, steadied by its neighbours in time. */
public final class States {
  /** Whether a frame is known at all goes by the median score of so many frames on either side. */
  private static final int NEIGHBOURS = 2;

  /** A model of format 1 has no probabilities. Its best label counts as so many times as likely. */
  private static final double ODDS_OF_BEST = 9;

  private record Scored(Sighting place, @Nullable Integer mark, Scores scores) {}

  private States() {}

  /** Refuses a query in which a slice alone does not say which track an answer belongs to. */
  public static void check(Recognizer recognizer, Query query) {
    Crop crop = recognizer.pipeline().with(query.crop()).cropping().crop();
    if (query.live()
        || recognizer.settings().live()
        || (crop != Crop.NONE && !recognizer.classifiesMarks(query))) {
      throw new UsageException(
          "group=state is for marked objects or whole pictures. For faces, use rows=frame or group=slice.");
    }
  }

  /** The answers, track after track and frame after frame. Those of a track share its number. */
  public static List<Recognition> recognize(
      Recognizer recognizer, FrameSource source, Query query, Task task) {
    check(recognizer, query);
    Set<String> cautions = new LinkedHashSet<>();
    List<List<Scored>> tracks =
        recognizer.classifiesMarks(query) && !source.marks().isEmpty()
            ? markedTracks(recognizer, source, query, cautions, task)
            : List.of(wholeFrames(recognizer, source, query, cautions, task));
    Recognizer.caution(source, cautions, task);
    List<double[][]> steadied =
        StateChain.steady(
            tracks.stream()
                .map(
                    track ->
                        track.stream()
                            .map(frame -> chances(recognizer, frame.scores()))
                            .toArray(double[][]::new))
                .toList());
    List<Recognition> found = new ArrayList<>();
    for (int number = 0; number < tracks.size(); number++) {
      List<Scored> track = tracks.get(number);
      for (int step = 0; step < track.size(); step++) {
        Scored alone = track.get(step);
        double[] chances = steadied.get(number)[step];
        double[] resemblance = new double[chances.length];
        Arrays.fill(resemblance, medianScore(track, step));
        Verdict steady = recognizer.decide(new Scores(resemblance, chances), query);
        int best = recognizer.labels().indexOf(steady.best().label());
        // The chain's chance holds if frames err apart, and the frame's own if they err together.
        double probability = (chances[best] + recognizer.probabilities(alone.scores)[best]) / 2;
        Verdict verdict =
            new Verdict(
                steady.decision(), steady.best(), steady.threshold(), steady.second(), probability);
        found.add(new Recognition(number + 1, verdict, List.of(alone.place), alone.mark));
      }
    }
    return found;
  }

  /**
   * Each mark is made a track of its own on each of its frames, so that the frames are read once.
   */
  private static List<List<Scored>> markedTracks(
      Recognizer recognizer, FrameSource source, Query query, Set<String> cautions, Task task) {
    List<Mark> single = new ArrayList<>();
    List<Integer> owners = new ArrayList<>();
    try (FrameReader frames = source.open()) {
      RegionCropper.paths(source, frames.count(), box -> box)
          .forEach(
              (track, path) -> {
                for (Sighting place : path) {
                  single.add(new Mark(single.size(), place.frame(), place.box(), place.mask()));
                  owners.add(track);
                }
              });
    }
    Map<Integer, List<Scored>> tracks = new LinkedHashMap<>();
    recognizer.score(
        source.withMarks(single),
        query,
        cautions,
        task,
        (answer, scores) -> {
          int owner = owners.get(Objects.requireNonNull(answer.mark()));
          tracks
              .computeIfAbsent(owner, key -> new ArrayList<>())
              .add(new Scored(answer.path().get(0), owner, scores));
        });
    return List.copyOf(tracks.values());
  }

  private static List<Scored> wholeFrames(
      Recognizer recognizer, FrameSource source, Query query, Set<String> cautions, Task task) {
    List<Scored> track = new ArrayList<>();
    try (FrameReader frames = source.open()) {
      for (int index = 0; index < frames.count(); index++) {
        task.progress("Recognising", index, frames.count());
        recognizer.score(
            source.holding(List.of(frames.read(index))),
            query,
            cautions,
            task,
            (answer, scores) ->
                track.add(
                    new Scored(
                        new Sighting(track.size(), answer.path().get(0).box()), null, scores)));
      }
    }
    return track;
  }

  private static double[] chances(Recognizer recognizer, Scores scores) {
    double[] chances = recognizer.probabilities(scores);
    if (Double.isNaN(chances[0])) {
      Arrays.fill(chances, 1 / (ODDS_OF_BEST + chances.length - 1));
      chances[scores.best()] *= ODDS_OF_BEST;
    }
    return chances;
  }

  private static double medianScore(List<Scored> track, int step) {
    double[] near =
        track
            .subList(Math.max(0, step - NEIGHBOURS), Math.min(track.size(), step + NEIGHBOURS + 1))
            .stream()
            .mapToDouble(frame -> frame.scores().reported(frame.scores().best()))
            .sorted()
            .toArray();
    return (near[(near.length - 1) / 2] + near[near.length / 2]) / 2;
  }
}

package org.likeness.recognizer;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.descriptor.Description;
import org.likeness.descriptor.DescriptorKind;
import org.likeness.enrol.Enrolled;
import org.likeness.enrol.Roster;
import org.likeness.filter.NoiseSpectrum;
import org.likeness.image.Sighting;
import org.likeness.method.Scorer;
import org.likeness.sequence.FrameSet;
import org.likeness.store.Archive;
import org.likeness.store.ArrayStore;
import org.likeness.task.Keys;
import org.likeness.task.Limits;

/** A recognizer as a file. The names of the manifest's records are part of the format. */
final class ModelFile {
  static final int VERSION = 1;

  private static final Archive<Manifest> FORMAT =
      new Archive<>("recognizer", VERSION, Manifest.class, List.of());
  private static final String NOISE = "noise-power";

  private ModelFile() {}

  /**
   * The manifest's content; {@code dimensions} has an entry for each descriptor of the pipeline.
   */
  record Manifest(
      Settings settings,
      Pipeline pipeline,
      Training training,
      List<Integer> dimensions,
      int noiseBins,
      List<Entry> sequences) {}

  /** A training sequence; its frames follow those of the one before it in each array. */
  record Entry(
      String label, String session, String name, int frames, @Nullable List<Sighting> places) {
    Entry {
      Stream.of(label, session, name).forEach(Objects::requireNonNull);
      if (places != null) {
        places.forEach(place -> Objects.requireNonNull(place.box()));
      }
      if (frames < 1 || frames > Limits.FRAMES) {
        throw new IllegalArgumentException("a sequence has an impossible number of frames");
      }
    }
  }

  static void write(Path file, Recognizer recognizer, Scorer scorer) {
    List<Enrolled> sequences = recognizer.roster().sequences();
    List<Description> descriptions = sequences.stream().map(Enrolled::description).toList();
    ArrayStore arrays = new ArrayStore();
    List<Integer> dimensions = new ArrayList<>();
    for (DescriptorKind kind : recognizer.pipeline().descriptors()) {
      List<FrameSet> view = Description.viewOfEach(descriptions, kind);
      StoredFrames.write(view, Keys.of(kind), arrays);
      dimensions.add(view.get(0).dimension());
    }
    NoiseSpectrum noise = recognizer.recipe().noise();
    if (!noise.isWhite()) {
      arrays.put(NOISE, noise.power());
    }
    scorer.save(arrays);
    List<Entry> entries =
        sequences.stream()
            .map(
                each ->
                    new Entry(
                        each.label(),
                        each.session(),
                        each.name(),
                        each.description().length(),
                        each.places()))
            .toList();
    FORMAT.write(
        file,
        new Manifest(
            recognizer.settings(),
            recognizer.pipeline(),
            recognizer.training(),
            dimensions,
            noise.power().length,
            entries),
        arrays);
  }

  static Recognizer read(Path file) {
    return FORMAT.read(file, ModelFile::assemble);
  }

  private static Recognizer assemble(Manifest manifest, ArrayStore arrays) {
    List<Entry> entries = manifest.sequences();
    if (entries.isEmpty() || entries.size() > Limits.SEQUENCES) {
      throw new IllegalArgumentException("it has no sequences, or more than " + Limits.SEQUENCES);
    }
    int[] lengths = entries.stream().mapToInt(Entry::frames).toArray();
    Map<DescriptorKind, List<FrameSet>> views = new EnumMap<>(DescriptorKind.class);
    for (DescriptorKind kind : manifest.pipeline().descriptors()) {
      int dimension = manifest.dimensions().get(views.size());
      if (dimension != kind.descriptor().dimension(manifest.pipeline().cropping().size())) {
        throw new IllegalArgumentException("its vectors do not fit its size");
      }
      views.put(kind, StoredFrames.read(lengths, dimension, Keys.of(kind), arrays));
    }
    List<Enrolled> sequences = new ArrayList<>();
    for (Entry entry : entries) {
      Map<DescriptorKind, FrameSet> own = new EnumMap<>(DescriptorKind.class);
      views.forEach((kind, all) -> own.put(kind, all.get(sequences.size())));
      sequences.add(
          new Enrolled(
              entry.label(),
              entry.session(),
              entry.name(),
              new Description(own),
              Objects.requireNonNullElse(entry.places(), List.of())));
    }
    Roster roster = new Roster(sequences);
    if (!roster.sequences().equals(sequences)) {
      throw new IllegalArgumentException("its sequences are out of order");
    }
    Recipe recipe =
        new Recipe(
            manifest.settings(),
            manifest.pipeline(),
            arrays.has(NOISE)
                ? new NoiseSpectrum(arrays.floats(NOISE, manifest.noiseBins()))
                : NoiseSpectrum.WHITE);
    if (!recipe.learner().descriptors().equals(views.keySet())) {
      throw new IllegalArgumentException("its method and its descriptors do not agree");
    }
    return new Recognizer(
        recipe,
        roster,
        recipe.learner().restore(recipe.trainingSet(roster), arrays),
        Objects.requireNonNull(manifest.training()));
  }
}

package org.likeness.recognizer;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.likeness.descriptor.Description;
import org.likeness.descriptor.Descriptor;
import org.likeness.enrol.Enrolled;
import org.likeness.enrol.Roster;
import org.likeness.filter.NoiseSpectrum;
import org.likeness.method.Learner;
import org.likeness.method.Method;
import org.likeness.method.Scorer;
import org.likeness.method.TrainingSet;
import org.likeness.sequence.FrameSet;
import org.likeness.store.ArrayStore;
import org.likeness.store.ModelManifest;
import org.likeness.store.ModelManifest.Sequence;
import org.likeness.store.ModelManifest.View;
import org.likeness.task.Limits;
import org.likeness.threshold.Assessment;

/** Saves and opens a recognizer. */
final class ModelFile {
  private static final String NOISE = "noise-power";

  private ModelFile() {}

  static void write(Path file, Recognizer recognizer, Scorer scorer) {
    List<Enrolled> sequences = recognizer.roster().sequences();
    List<Description> descriptions = sequences.stream().map(Enrolled::description).toList();
    ArrayStore arrays = new ArrayStore();
    List<View> views = new ArrayList<>();
    for (Descriptor descriptor : recognizer.pipeline().descriptors()) {
      List<FrameSet> frames = Description.viewOfEach(descriptions, descriptor.key());
      StoredFrames.write(frames, descriptor.key(), arrays);
      views.add(new View(StoredPlugins.stored(descriptor), frames.get(0).dimension()));
    }
    if (!recognizer.recipe().noise().isWhite()) {
      arrays.put(NOISE, recognizer.recipe().noise().power());
    }
    scorer.save(arrays);
    recognizer.training().assessment().ifPresent(assessment -> assessment.save(arrays));
    Settings settings = recognizer.settings();
    ModelManifest manifest =
        new ModelManifest(
            recognizer.training().format(),
            StoredPlugins.stored(settings.chosenMethod()),
            settings.descriptor(),
            views,
            settings.members(),
            settings.far(),
            settings.live(),
            ModelRecords.stored(recognizer.pipeline()),
            ModelRecords.stored(recognizer.training()),
            sequences.stream().map(ModelRecords::stored).toList());
    ModelManifest.ARCHIVE.write(file, manifest, arrays);
  }

  static Recognizer read(Path file, Map<String, Path> given) {
    StoredPlugins plugins = new StoredPlugins(file, given);
    return ModelManifest.ARCHIVE.read(
        file, (manifest, arrays) -> assemble(plugins, manifest, arrays));
  }

  private static Recognizer assemble(
      StoredPlugins plugins, ModelManifest manifest, ArrayStore arrays) {
    Map<String, String> options =
        new TreeMap<>(plugins.restore(Method.class, manifest.method()).options());
    List<Descriptor> descriptors =
        manifest.views().stream()
            .map(view -> plugins.restore(Descriptor.class, view.descriptor()))
            .toList();
    plugins.requireAllUsed();
    descriptors.forEach(descriptor -> options.putAll(descriptor.options()));
    Settings settings =
        Settings.builder()
            .descriptor(manifest.descriptor())
            .method(manifest.method().key())
            .storedOptions(options)
            .members(manifest.members())
            .far(manifest.far())
            .live(manifest.live())
            .build();
    Pipeline pipeline = ModelRecords.pipeline(manifest.pipeline(), descriptors);
    Recipe recipe =
        new Recipe(
            settings,
            pipeline,
            arrays.has(NOISE) ? new NoiseSpectrum(arrays.floats(NOISE)) : NoiseSpectrum.WHITE);
    Learner learner = recipe.learner();
    if (!learner.descriptors().equals(pipeline.descriptorKeys())) {
      throw new IllegalArgumentException("its method and its descriptors do not agree");
    }
    Roster roster = roster(manifest, pipeline, arrays);
    TrainingSet set = recipe.trainingSet(roster);
    return new Recognizer(
        recipe,
        roster,
        learner.restore(set, arrays),
        ModelRecords.training(
            manifest.training(),
            manifest.trainedFormat() == 1
                ? Optional.empty()
                : Optional.of(Assessment.restore(set, arrays)),
            manifest.trainedFormat()));
  }

  private static Roster roster(ModelManifest manifest, Pipeline pipeline, ArrayStore arrays) {
    List<Sequence> entries = manifest.sequences();
    if (entries.isEmpty() || entries.size() > Limits.SEQUENCES) {
      throw new IllegalArgumentException("it has no sequences, or more than " + Limits.SEQUENCES);
    }
    int[] lengths = entries.stream().mapToInt(Sequence::frames).toArray();
    Map<String, List<FrameSet>> views = new LinkedHashMap<>();
    for (Descriptor descriptor : pipeline.descriptors()) {
      int dimension = manifest.views().get(views.size()).dimension();
      if (!descriptor.allows(dimension, pipeline.cropping().size())) {
        throw new IllegalArgumentException("its vectors do not fit its size");
      }
      views.put(descriptor.key(), StoredFrames.read(lengths, dimension, descriptor.key(), arrays));
    }
    List<Enrolled> sequences = new ArrayList<>();
    for (Sequence entry : entries) {
      Map<String, FrameSet> own = new LinkedHashMap<>();
      views.forEach((key, all) -> own.put(key, all.get(sequences.size())));
      sequences.add(ModelRecords.enrolled(entry, new Description(own)));
    }
    Roster roster = new Roster(sequences);
    if (!roster.sequences().equals(sequences)) {
      throw new IllegalArgumentException("its sequences are out of order");
    }
    return roster;
  }
}

package org.likeness.store;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.likeness.store.ModelManifest.Cut;
import org.likeness.store.ModelManifest.Outcome;
import org.likeness.store.ModelManifest.Planes;
import org.likeness.store.ModelManifest.Plugin;
import org.likeness.store.ModelManifest.Sequence;
import org.likeness.store.ModelManifest.Steps;
import org.likeness.store.ModelManifest.View;

/** A recognizer's manifest in format 1, which wrote its keys with underscores. */
record ModelFormat1(
    Request settings,
    Resolved pipeline,
    Outcome training,
    List<Integer> dimensions,
    int noiseBins,
    List<Sequence> sequences) {
  /** The key that meant dlib's network. */
  private static final String FACE_NETWORK = "learned";

  /** The rest of the request is in the pipeline, as it was resolved. */
  @JsonIgnoreProperties({"content", "crop", "align", "size", "lighting", "frames", "weighting"})
  record Request(
      @Nullable String descriptor,
      @Nullable String method,
      Map<String, String> kernel,
      Map<String, String> filter,
      List<String> members,
      double far) {}

  record Resolved(
      String content,
      Cut cropping,
      String lighting,
      int frames,
      String weighting,
      List<String> descriptors,
      @Nullable Planes slicing) {}

  ModelManifest upgrade(ArrayStore arrays) {
    for (String part : List.of("-weights", "-values")) {
      arrays.rename(FACE_NETWORK + part, descriptor(FACE_NETWORK) + part);
    }
    if (arrays.has("resemblance-count")) {
      // Format 1 took every label to vary as much as any other.
      double[] ones =
          sequences.stream().map(Sequence::label).distinct().mapToDouble(label -> 1).toArray();
      arrays.put("resemblance-scales", ones);
      arrays.put("resemblance-short-scales", ones);
      arrays.put("resemblance-variation", new double[] {0});
    }
    Map<String, String> options = new TreeMap<>(settings.kernel());
    options.putAll(settings.filter());
    options.replaceAll((option, value) -> key(value));
    List<View> views = new ArrayList<>();
    for (String descriptor : pipeline.descriptors()) {
      views.add(
          new View(
              new Plugin(descriptor(descriptor), Map.of(), Map.of()),
              dimensions.get(views.size())));
    }
    return new ModelManifest(
        1,
        new Plugin(key(Objects.requireNonNullElse(settings.method(), "auto")), options, Map.of()),
        settings.descriptor() == null ? null : descriptor(settings.descriptor()),
        views,
        settings.members(),
        settings.far(),
        false,
        new Steps(
            pipeline.content(),
            pipeline.cropping(),
            key(pipeline.lighting()),
            pipeline.frames(),
            pipeline.weighting(),
            pipeline.slicing()),
        training,
        sequences);
  }

  private static String descriptor(String name) {
    return name.equals(FACE_NETWORK) ? "dlib" : name;
  }

  private static String key(String name) {
    return name.replace('_', '-');
  }
}

package org.likeness.store;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.image.Axis;
import org.likeness.image.Slicing;
import org.likeness.task.Keys;
import org.likeness.task.Limits;

/**
 * A recognizer's manifest. The names of these records' components are the file format, and their
 * text values are the keys that users type.
 *
 * @param trainedFormat the format in which it was first saved
 * @param descriptor the one that the user asked for, if any
 * @param views the pipeline's descriptors
 * @param live whether every probe must be a live face
 */
public record ModelManifest(
    int trainedFormat,
    Plugin method,
    @Nullable String descriptor,
    List<View> views,
    List<String> members,
    double far,
    boolean live,
    Steps pipeline,
    Outcome training,
    List<Sequence> sequences) {
  /** The format that is written. */
  public static final int FORMAT = 2;

  /** The model file, with the way from each released format. */
  public static final Archive<ModelManifest> ARCHIVE =
      new Archive<>(
          "recognizer",
          FORMAT,
          ModelManifest.class,
          List.of(new Migration<>(1, ModelFormat1.class, ModelFormat1::upgrade)));

  /**
   * A descriptor or a method, which must be installed for the model to open.
   *
   * @param checksums see {@link Extension#checksums}
   */
  public record Plugin(String key, Map<String, String> options, Map<String, String> checksums) {}

  /** A descriptor, and the length of its vectors. */
  public record View(Plugin descriptor, int dimension) {}

  /** The way from a source to its chips. */
  public record Steps(
      String content,
      Cut cropping,
      String lighting,
      int frames,
      String weighting,
      @Nullable Planes slicing) {}

  /** How chips are cut. */
  public record Cut(String crop, String align, Sides size, @Nullable Bounds averageBox) {}

  /** A size in pixels. */
  public record Sides(int width, int height) {}

  /** A box in pixels. */
  public record Bounds(double x, double y, double width, double height) {}

  /** The planes of a hyperstack that were chosen. */
  public record Planes(@Nullable String axis, @Nullable String channel) {
    public static Planes of(Slicing slicing) {
      return new Planes(
          slicing.axis() == null ? null : Keys.of(slicing.axis()), slicing.channels().toString());
    }

    /** The choice that was stored, if any. */
    public static Slicing read(@Nullable Planes planes) {
      return planes == null
          ? Slicing.stored(null, null)
          : Slicing.stored(
              planes.axis == null ? null : Keys.parse(Axis.class, "axis", planes.axis),
              planes.channel);
    }
  }

  /** What training found. */
  public record Outcome(
      String choices,
      @Nullable List<String> reasons,
      @Nullable List<String> comparison,
      Acceptance threshold,
      Provenance provenance) {}

  /** The threshold, with its held-out counts. */
  public record Acceptance(
      double value,
      String basis,
      int heldOut,
      int named,
      int accepted,
      int impostors,
      int impostorsAccepted,
      @Nullable Allowance shortProbes) {}

  /** The allowance for short probes. */
  public record Allowance(int usualLength, double stretch) {}

  /** A box on a frame. */
  public record Place(int frame, Bounds box) {}

  /** A training sequence; its frames follow those of the one before it in each array. */
  public record Sequence(
      String label, String session, String name, int frames, @Nullable List<Place> places) {
    public Sequence {
      Stream.of(label, session, name).forEach(Objects::requireNonNull);
      if (frames < 1 || frames > Limits.FRAMES) {
        throw new IllegalArgumentException("a sequence has an impossible number of frames");
      }
    }
  }
}

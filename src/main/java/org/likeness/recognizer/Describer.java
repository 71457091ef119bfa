package org.likeness.recognizer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.likeness.descriptor.CutoutDescriptor;
import org.likeness.descriptor.Description;
import org.likeness.descriptor.Descriptor;
import org.likeness.enrol.DescribedExample;
import org.likeness.enrol.Subject;
import org.likeness.image.Chip;
import org.likeness.image.Cropper;
import org.likeness.image.Cutout;
import org.likeness.image.Example;
import org.likeness.image.Finite;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Size;
import org.likeness.image.Thumbnail;
import org.likeness.image.Track;
import org.likeness.sequence.FrameSet;
import org.likeness.task.LikenessException;
import org.likeness.task.Limits;
import org.likeness.task.Task;
import org.likeness.task.Text;

/** Takes sources through a pipeline: crop, normalise, describe. Any thread may call it. */
public final class Describer {
  /** Chips are described this many at a time, to keep the threads busy and the memory small. */
  private static final int BATCH = 64;

  /** Large chips come in smaller batches, of about so many pixels. */
  private static final int BATCH_PIXELS = 1 << 22;

  /** For each pixel of a chip: a colour chip and its relit copy, and a descriptor's work on one. */
  private static final int HELD_BYTES = 24;

  private static final int WORKING_BYTES = 120;

  /** The examples from whose size that of a whole job is foretold. */
  private static final int SAMPLED_FOR_MEMORY = 8;

  private static final int LISTED_FAULTS = 5;

  private final Pipeline pipeline;
  private final Cropper cropper;
  private final List<Descriptor> descriptors;

  public Describer(Pipeline pipeline) {
    this(pipeline, false, descriptor -> true);
  }

  /**
   * With {@code live}, each face is checked for being a photo or a screen. Only the descriptors
   * whose keys are {@code needed} are computed.
   */
  Describer(Pipeline pipeline, boolean live, Predicate<String> needed) {
    this.descriptors =
        pipeline.descriptors().stream().filter(each -> needed.test(each.key())).toList();
    Content content = pipeline.content();
    this.pipeline = pipeline;
    this.cropper = live ? content.liveCropper(pipeline) : content.cropper(pipeline);
  }

  /** The describer that these settings mean for these examples. */
  public static Describer resolve(Settings settings, List<Example> examples, Task task) {
    Pipeline pipeline =
        Defaults.pipeline(settings, examples.stream().map(Example::source).toList(), task);
    if (settings.live()) {
      // Examples may be photos, but a pipeline that could not check its probes is refused now.
      pipeline.content().liveCropper(pipeline);
    }
    return new Describer(pipeline);
  }

  public Pipeline pipeline() {
    return pipeline;
  }

  /** Every face or object in a source, in order of first appearance. */
  public List<Subject> describe(FrameSource source, Task task) {
    List<Subject> subjects = new ArrayList<>();
    describeInBatches(source, task, subjects::addAll);
    subjects.sort(Comparator.comparingInt(Subject::start));
    return subjects;
  }

  /** Describes the examples in parallel. If any cannot be read, the refusal names them. */
  public List<DescribedExample> describeAll(List<Example> examples, Task task) {
    if (examples.size() > Limits.SEQUENCES) {
      throw new LikenessException(
          Text.format(
              "There are %d sequences, and the limit is %d. Use fewer.",
              examples.size(), Limits.SEQUENCES));
    }
    // Too large a size is no fault of any one example.
    examples.stream().limit(1).forEach(first -> checkMemoryOfChips(first.source(), task));
    SortedMap<Integer, String> faults = new ConcurrentSkipListMap<>();
    IntFunction<DescribedExample> describe =
        index -> {
          Example example = examples.get(index);
          List<Subject> subjects = List.of();
          try {
            subjects = describe(example.source(), task);
          } catch (LikenessException e) {
            faults.put(index, e.getMessage());
          }
          return new DescribedExample(
              example.label(), example.session(), example.source().name(), subjects);
        };
    Map<Integer, DescribedExample> sampled = new ConcurrentHashMap<>();
    int[] sample = Cropper.evenlySpaced(examples.size(), SAMPLED_FOR_MEMORY);
    task.forEach("Sampling", sample.length, i -> sampled.put(sample[i], describe.apply(sample[i])));
    checkMemory(sampled.values(), examples.size());
    List<DescribedExample> described =
        task.map(
            "Describing",
            IntStream.range(0, examples.size()).boxed().toList(),
            i -> sampled.containsKey(i) ? sampled.get(i) : describe.apply(i));
    if (!faults.isEmpty()) {
      throw refusal(faults.values());
    }
    return described;
  }

  /** Hands on the subjects a few at a time, so that a source may hold any number of them. */
  void describeInBatches(FrameSource source, Task task, Consumer<List<Subject>> described) {
    checkMemoryOfChips(source, task);
    int batch = batch();
    List<Track> waiting = new ArrayList<>();
    Runnable flush =
        () -> {
          described.accept(task.map("Describing", waiting, track -> describe(source, track, task)));
          waiting.clear();
        };
    cropper.crop(
        pipeline.slicing().applyTo(source),
        pipeline.frames(),
        task,
        track -> {
          waiting.add(track);
          if (waiting.stream().mapToInt(each -> each.chips().size()).sum() >= batch) {
            flush.run();
          }
        });
    flush.run();
  }

  private Subject describe(FrameSource source, Track track, Task task) {
    List<Chip> chips = track.chips();
    double[] weights = weights(source, chips);
    List<Frame> lit =
        task.map("Describing", chips, chip -> pipeline.lighting().apply(Finite.of(chip.picture())));
    Map<String, FrameSet> views = new LinkedHashMap<>();
    for (Descriptor descriptor : descriptors) {
      FrameSet frames =
          descriptor instanceof CutoutDescriptor seeing
              ? FrameSet.of(
                  task.map(
                      "Describing",
                      IntStream.range(0, chips.size()).boxed().toList(),
                      i ->
                          seeing.describe(
                              chips.get(i).cutout().orElseGet(() -> Cutout.of(lit.get(i))))))
              : descriptor.describeAll(lit, task);
      views.put(descriptor.key(), frames.weighted(weights));
    }
    Subject subject =
        new Subject(
            track.path(),
            new Description(views),
            Thumbnail.of(chips.get(chips.size() / 2).picture()),
            track.mark(),
            null,
            track.spoof());
    return pipeline.content().screened(pipeline, subject, chips);
  }

  private double[] weights(FrameSource source, List<Chip> chips) {
    boolean byQuality = pipeline.weighting() == Weighting.QUALITY;
    double[] weights =
        chips.stream()
            .mapToDouble(
                chip -> source.weight(chip.place().frame()) * (byQuality ? chip.quality() : 1))
            .toArray();
    if (Arrays.stream(weights).allMatch(weight -> weight == 0)) {
      throw new LikenessException(
          "Every frame taken from "
              + source.name()
              + " has the weight 0. Give one a weight, or raise frames.");
    }
    return weights;
  }

  private int batch() {
    return Math.max(1, Math.min(BATCH, BATCH_PIXELS / pipeline.cropping().size().pixels()));
  }

  private void checkMemoryOfChips(FrameSource source, Task task) {
    if (batch() == BATCH) {
      return;
    }
    Size size = pipeline.cropping().size();
    try (FrameReader frames = source.open()) {
      int held = batch() + Math.min(pipeline.frames(), frames.count());
      Limits.checkMemory(
          "Describing " + source.name() + " at size=" + size,
          (double) task.threads() * size.pixels() * (held * HELD_BYTES + WORKING_BYTES),
          "Lower size, frames or threads.");
    }
  }

  private static void checkMemory(Collection<DescribedExample> sample, int count) {
    double bytesEach =
        sample.stream()
            .mapToDouble(
                example ->
                    example.subjects().stream()
                        .flatMap(subject -> subject.description().views().values().stream())
                        .mapToDouble(
                            view ->
                                (double) view.length()
                                    * view.dimension()
                                    * (view.isEightBit() ? 1 : Float.BYTES))
                        .sum())
            .average()
            .orElse(0);
    Limits.checkMemory(
        "Describing " + Text.count(count, "sequence"), bytesEach * count, "Lower frames or size.");
  }

  private static LikenessException refusal(Collection<String> faults) {
    String listed = faults.stream().limit(LISTED_FAULTS).collect(Collectors.joining("\n"));
    return new LikenessException(
        faults.size() == 1
            ? listed
            : Text.format(
                "%d examples could not be used. Mend them, or leave them out with exclude.\n%s",
                faults.size(), listed));
  }
}

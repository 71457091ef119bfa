package org.likeness.recognizer;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import java.util.List;
import java.util.Set;
import org.likeness.descriptor.DescriptorKind;
import org.likeness.face.detect.Alignment;
import org.likeness.filter.NoiseSpectrum;
import org.likeness.image.Box;
import org.likeness.image.FrameSource;
import org.likeness.image.Size;
import org.likeness.image.Slicing;
import org.likeness.lighting.Lighting;
import org.likeness.task.Task;

/** Makes the choices that the user left at {@code auto}, from a look at the training pictures. */
public final class Defaults {
  private static final Size NETWORK_CHIP = new Size(150, 150);
  private static final int CHIP_SIDE = 64;
  private static final int FACE_FRAMES = 25;
  private static final int OBJECT_FRAMES = 50;

  private Defaults() {}

  /** The pipeline that these settings mean for these sources. */
  public static Pipeline pipeline(Settings settings, List<FrameSource> sources, Task task) {
    Survey survey = new Survey(sources, task);
    Content content = content(settings, survey);
    Set<DescriptorKind> descriptors =
        Learners.of(settings, content, NoiseSpectrum.WHITE).descriptors();
    boolean learned = descriptors.contains(DescriptorKind.LEARNED);
    Cropping cropping = cropping(settings, content, learned, survey);
    boolean filter = settings.method() != null && settings.method().isFilter();
    boolean evenOut =
        content == Content.FACES && !learned && (filter || cropping.crop() != Crop.NONE);
    return new Pipeline(
        content,
        cropping,
        requireNonNullElse(settings.lighting(), evenOut ? Lighting.RETINEX : Lighting.NONE),
        requireNonNullElse(
            settings.frames(), content == Content.FACES ? FACE_FRAMES : OBJECT_FRAMES),
        settings.weighting(),
        List.copyOf(descriptors),
        Slicing.sharedBy(sources));
  }

  private static Content content(Settings settings, Survey survey) {
    if (settings.content() != null) {
      return settings.content();
    }
    boolean implied =
        settings.crop() == Crop.FACES
            || settings.descriptor() == DescriptorKind.LEARNED
            || (settings.align() != null && settings.align() != Alignment.NONE);
    return implied || survey.mostlyFaces() ? Content.FACES : Content.OBJECTS;
  }

  private static Cropping cropping(
      Settings settings, Content content, boolean learned, Survey survey) {
    boolean faces = content == Content.FACES;
    Crop crop =
        requireNonNullElse(
            settings.crop(), faces ? Crop.FACES : survey.allMarked() ? Crop.ROI : Crop.NONE);
    boolean aligned = crop == Crop.FACES || (faces && learned && crop != Crop.NONE);
    Alignment align =
        requireNonNullElse(settings.align(), aligned ? Alignment.EYES : Alignment.NONE);
    Box averageBox = crop == Crop.AVERAGE ? survey.averageBox() : null;
    Size size =
        requireNonNullElseGet(
            settings.size(),
            () -> {
              if (learned) {
                return NETWORK_CHIP;
              }
              if (crop == Crop.FACES || align != Alignment.NONE) {
                return new Size(CHIP_SIDE, CHIP_SIDE);
              }
              return (averageBox == null
                      ? survey.medianSize(CHIP_SIDE)
                      : Survey.sizeOf(averageBox, CHIP_SIDE))
                  .within(CHIP_SIDE);
            });
    return new Cropping(crop, align, size, averageBox);
  }
}

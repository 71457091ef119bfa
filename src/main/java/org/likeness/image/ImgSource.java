package org.likeness.image;

import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.array.ArrayImgs;
import net.imglib2.loops.LoopBuilder;
import net.imglib2.type.numeric.RealType;
import net.imglib2.view.Views;
import org.likeness.task.Limits;
import org.likeness.task.PublicApi;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/**
 * An ImgLib2 image as a sequence, read as a hyperstack is. A plane is copied only when it is read.
 * Positions count from the image's first pixel, wherever its origin lies.
 */
@PublicApi
public final class ImgSource implements FrameSource {
  private static final String ORDER = "XYCZT";

  private final ImgPlanes planes;
  private final Traversal traversal;

  private ImgSource(String name, ImgPlanes planes, Slicing slicing) {
    this.planes = planes;
    this.traversal = Traversal.of(name, planes.shape(), slicing);
    Limits.checkPixels(name, planes.image().dimension(0), planes.image().dimension(1));
    Limits.checkFrames(name, traversal.count());
  }

  /** An image whose {@code axes} are named in their order by X, Y, C, Z and T, such as "XYTC". */
  public static ImgSource of(
      String name,
      RandomAccessibleInterval<? extends RealType<?>> image,
      String axes,
      Calibration calibration) {
    return of(name, image, axes, calibration, false);
  }

  private static ImgSource of(
      String name,
      RandomAccessibleInterval<? extends RealType<?>> image,
      String axes,
      Calibration calibration,
      boolean isColour) {
    boolean distinct = axes.chars().distinct().count() == image.numDimensions();
    if (!distinct
        || axes.length() != image.numDimensions()
        || !axes.matches("(?=.*X)(?=.*Y)[XYCZT]+")) {
      throw new UsageException(
          Text.format(
              "%s has %d dimensions, so its axes cannot be \"%s\". Name each once: X, Y, and any of C, Z and T.",
              name, image.numDimensions(), axes));
    }
    return new ImgSource(
        name, new ImgPlanes(inOrder(image, axes), calibration, isColour), Slicing.AUTO);
  }

  /** A grey picture with axes X and Y, or a sequence with its frames along a third axis. */
  public static FrameSource grey(
      String name, RandomAccessibleInterval<? extends RealType<?>> image) {
    return of(name, image, image.numDimensions() == 2 ? "XY" : "XYT", Calibration.NONE);
  }

  /** A picture with axes X, Y and colour (red, green, blue), or a sequence with a fourth axis. */
  public static FrameSource colour(
      String name, RandomAccessibleInterval<? extends RealType<?>> image) {
    if (image.numDimensions() < 3 || image.dimension(2) != 3) {
      throw new UsageException(
          name
              + " must have the axes X, Y, three colours and optionally frames. Reorder them with Views.permute.");
    }
    return of(name, image, image.numDimensions() == 3 ? "XYC" : "XYCT", Calibration.NONE, true);
  }

  /** The same image, read along another axis or on other channels. */
  public ImgSource sliced(Slicing slicing) {
    return new ImgSource(name(), planes, slicing);
  }

  @Override
  public String name() {
    return traversal.name();
  }

  @Override
  public Slicing slicing() {
    return traversal.slicing();
  }

  @Override
  public int channels() {
    return traversal.channelCount();
  }

  @Override
  public FrameReader open() {
    return traversal.over(planes);
  }

  /** Moves each axis to the end in turn, and adds those that are missing. */
  private static <T> RandomAccessibleInterval<T> inOrder(
      RandomAccessibleInterval<T> image, String axes) {
    RandomAccessibleInterval<T> view = Views.zeroMin(image);
    String left = axes;
    for (String axis : ORDER.split("", ORDER.length())) {
      view =
          left.contains(axis)
              ? Views.moveAxis(view, left.indexOf(axis), view.numDimensions() - 1)
              : Views.addDimension(view, 0, 0);
      left = left.replace(axis, "");
    }
    return view;
  }

  /** The planes of an image with the axes X, Y, C, Z and T, each from 0. */
  private record ImgPlanes(
      RandomAccessibleInterval<? extends RealType<?>> image,
      Calibration calibration,
      boolean isColour)
      implements Planes {
    @Override
    public Hyperstack shape() {
      return new Hyperstack(
          isColour ? 1 : (int) image.dimension(2),
          (int) image.dimension(3),
          (int) image.dimension(4));
    }

    @Override
    public int count() {
      return shape().planes();
    }

    @Override
    public Frame read(int index) {
      StackPosition at = shape().at(index + 1);
      int width = (int) image.dimension(0);
      int height = (int) image.dimension(1);
      float[][] planes = new float[isColour ? 3 : 1][width * height];
      RandomAccessibleInterval<? extends RealType<?>> channels =
          Views.hyperSlice(Views.hyperSlice(image, 4, at.t() - 1L), 3, at.z() - 1L);
      for (int c = 0; c < planes.length; c++) {
        LoopBuilder.setImages(
                Views.hyperSlice(channels, 2, at.c() - 1L + c),
                ArrayImgs.floats(planes[c], width, height))
            .forEachPixel((from, to) -> to.set(from.getRealFloat()));
      }
      return new FloatFrame(width, height, planes);
    }
  }
}

package org.likeness.testing;

import ij.plugin.filter.GaussianBlur;
import ij.process.FloatProcessor;
import java.util.Arrays;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.likeness.face.detect.FrameStorage;
import org.likeness.image.Box;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.Resampler;
import org.likeness.image.Size;

/** Spoils 8-bit pictures in the ways that cameras and people do. */
public final class Spoiling {
  private Spoiling() {}

  public static Frame exposed(Frame picture, double gain) {
    return clipped(Photos.map(picture, level -> gain * level));
  }

  public static Frame noisy(Frame picture, double deviation, Random random) {
    return clipped(Photos.map(picture, level -> level + deviation * random.nextGaussian()));
  }

  /** By a Gaussian with a deviation, in pixels, along each axis. */
  public static Frame blurred(Frame picture, double across, double down) {
    return eachPlane(
        picture,
        plane -> {
          FloatProcessor pixels = new FloatProcessor(picture.width(), picture.height(), plane);
          new GaussianBlur().blurFloat(pixels, across, down, 0.002);
          return plane;
        });
  }

  public static Frame shrunk(Frame picture, double factor) {
    Size size = new Size((int) (factor * picture.width()), (int) (factor * picture.height()));
    return clipped(Resampler.resize(picture, size));
  }

  /** At its old size, in flat squares of the given side. */
  public static Frame blocky(Frame picture, int side) {
    int width = picture.width();
    return eachPlane(
        blurred(picture, side / 3.0, side / 3.0),
        plane -> {
          float[] blocks = new float[plane.length];
          for (int i = 0; i < blocks.length; i++) {
            blocks[i] = plane[i / width / side * side * width + i % width / side * side];
          }
          return blocks;
        });
  }

  /** With a plain mask over the nose and the mouth of the face in a box. */
  public static Frame masked(Frame picture, Box face) {
    int left = (int) Math.max(0, face.x() + 0.05 * face.width());
    int right = (int) Math.min(picture.width(), face.x() + 0.95 * face.width());
    int bottom = (int) Math.min(picture.height(), face.y() + face.height());
    return eachPlane(
        picture,
        plane -> {
          for (int y = (int) (face.y() + 0.48 * face.height()); y < bottom; y++) {
            Arrays.fill(plane, y * picture.width() + left, y * picture.width() + right, 170);
          }
          return plane;
        });
  }

  private static Frame eachPlane(Frame picture, UnaryOperator<float[]> change) {
    float[][] planes = new float[picture.channels()][];
    Arrays.setAll(planes, channel -> change.apply(picture.plane(channel).clone()));
    return clipped(new FloatFrame(picture.width(), picture.height(), planes));
  }

  private static Frame clipped(Frame picture) {
    return FrameStorage.bytes(Photos.map(picture, level -> Math.max(0, Math.min(255, level))));
  }
}

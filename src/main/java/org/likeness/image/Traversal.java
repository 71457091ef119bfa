package org.likeness.image;

import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/**
 * The line through a hyperstack that is read as a sequence.
 *
 * @param name the stack's name in messages
 * @param channel from 1, or 0 where none was chosen
 * @param through a plane on the line, which fixes the other dimensions
 */
public record Traversal(
    String name, Hyperstack shape, Axis axis, int channel, StackPosition through) {
  private static final int COLOUR = 3;

  /** Python's tifffile stores the frames of an array without named axes as channels. */
  private static final int MOST_TRUE_CHANNELS = 4;

  public static Traversal of(String name, Hyperstack shape, Slicing wanted) {
    int channel = Objects.requireNonNullElse(wanted.channel(), 0);
    Axis axis = wanted.axis();
    if (axis == null || shape.length(axis) == 1) {
      boolean onlyChannels = shape.slices() == 1 && shape.channels() > MOST_TRUE_CHANNELS;
      Axis otherwise = onlyChannels && channel == 0 ? Axis.C : Axis.Z;
      axis = shape.frames() > 1 ? Axis.T : otherwise;
    }
    return new Traversal(name, shape, axis, channel, shape.at(1, (shape.slices() + 1) / 2, 1));
  }

  public Traversal through(StackPosition plane) {
    return new Traversal(name, shape, axis, channel, plane);
  }

  public Traversal onChannel(int other) {
    return new Traversal(name, shape, axis, other, through);
  }

  public Slicing slicing() {
    boolean hadChoice = shape.slices() > 1 && shape.frames() > 1;
    return new Slicing(hadChoice ? axis : null, channel == 0 ? null : channel);
  }

  public int count() {
    return shape.length(axis);
  }

  public StackPosition position(int frame) {
    int c = shape.channels() == 1 ? 1 : Math.max(1, channel);
    return switch (axis) {
      case T -> shape.at(c, through.z(), frame + 1);
      case Z -> shape.at(c, frame + 1, through.t());
      case C -> shape.at(frame + 1, through.z(), through.t());
    };
  }

  /** The frame that is level with a plane; {@link Mark#EVERY_FRAME} where its position is 0. */
  public int frameAt(StackPosition plane) {
    return plane.along(axis) - 1;
  }

  /** The choice in words, unless the stack left nothing to choose. */
  public Optional<String> choice() {
    if (shape.channels() == 1 && (shape.slices() == 1 || shape.frames() == 1)) {
      return Optional.empty();
    }
    return Optional.of("Hyperstack read " + planes() + ". Set axis or channel to change that.");
  }

  /** The planes that are read, in words. */
  public String planes() {
    StringJoiner parts = new StringJoiner(", ");
    parts.add(count() > 1 ? "along " + axis : "as one frame");
    if (axis != Axis.C && shape.channels() > 1) {
      parts.add(
          mergesChannels()
              ? "3 channels as colour"
              : "channel " + position(0).c() + " of " + shape.channels());
    }
    if (axis != Axis.Z && shape.slices() > 1) {
      parts.add("slice " + through.z() + " of " + shape.slices());
    }
    if (axis != Axis.T && shape.frames() > 1) {
      parts.add("time point " + through.t() + " of " + shape.frames());
    }
    return parts.toString();
  }

  /** The sequence; closing it closes {@code planes}. */
  public FrameReader over(Planes planes) {
    Calibration calibration =
        axis == Axis.Z && count() > 1 ? planes.calibration() : planes.calibration().flat();
    return new FrameReader() {
      @Override
      public int count() {
        return Traversal.this.count();
      }

      @Override
      public Frame read(int index) {
        return frame(planes, Objects.checkIndex(index, count()))
            .with(calibration, Optional.empty());
      }

      @Override
      public void close() {
        planes.close();
      }
    };
  }

  private boolean mergesChannels() {
    return shape.channels() == COLOUR && axis != Axis.C && channel == 0;
  }

  private Frame frame(Planes planes, int frame) {
    int first = position(frame).index() - 1;
    if (shape.channels() > 1) {
      checkChannel(shape.channels());
      return mergesChannels()
          ? merge(planes.read(first), planes.read(first + 1), planes.read(first + 2))
          : planes.read(first);
    }
    Frame picture = planes.read(first);
    checkChannel(picture.channels());
    return channel == 0 || picture.channels() == 1
        ? picture
        : new FloatFrame(picture.width(), picture.height(), picture.plane(channel - 1));
  }

  private Frame merge(Frame red, Frame green, Frame blue) {
    if (!red.size().equals(green.size()) || !red.size().equals(blue.size())) {
      throw new LikenessException(
          name + " has channels of different sizes. Choose one with channel.");
    }
    return new FloatFrame(red.width(), red.height(), red.grey(), green.grey(), blue.grey());
  }

  private void checkChannel(int available) {
    if (channel > available) {
      throw new LikenessException(
          Text.format(
              "%s has %s, so channel cannot be %d.",
              name, Text.count(available, "channel"), channel));
    }
  }
}

package org.likeness.image;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import org.likeness.task.LikenessException;

/**
 * The line through a hyperstack that is read as a sequence.
 *
 * @param name the stack's name in messages
 * @param through a plane on the line, which fixes the other dimensions
 */
public record Traversal(
    String name, Hyperstack shape, Axis axis, Channels channels, StackPosition through) {
  private static final int MOST_CHANNELS_OF_FORMAT_1 = 4;

  /** Along the wanted axis if the stack has it; else along T, else Z. */
  public static Traversal of(String name, Hyperstack shape, Slicing wanted) {
    Axis axis = wanted.axis();
    if (axis == null || shape.length(axis) == 1) {
      boolean alongChannels =
          wanted.channels().equals(Channels.FORMAT_1)
              && shape.slices() == 1
              && shape.channels() > MOST_CHANNELS_OF_FORMAT_1;
      Axis otherwise = alongChannels ? Axis.C : Axis.Z;
      axis = shape.frames() > 1 ? Axis.T : otherwise;
    }
    return new Traversal(
        name, shape, axis, wanted.channels(), shape.at(1, (shape.slices() + 1) / 2, 1));
  }

  public Traversal through(StackPosition plane) {
    return new Traversal(name, shape, axis, channels, plane);
  }

  public Slicing slicing() {
    boolean hadChoice = axis == Axis.C || (shape.slices() > 1 && shape.frames() > 1);
    return new Slicing(hadChoice ? axis : null, channels);
  }

  public int count() {
    return shape.length(axis);
  }

  /** See {@link FrameSource#channels}. */
  public int channelCount() {
    if (!mergesPlanes()) {
      return axis == Axis.C ? 1 : Math.max(1, channels.numbers().size());
    }
    return channels.makesColour(picked().size()) ? 1 : picked().size();
  }

  /** The plane of a frame's first channel. */
  public StackPosition position(int frame) {
    int c = shape.channels() == 1 || channels.numbers().isEmpty() ? 1 : channels.numbers().get(0);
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
    if (mergesPlanes()) {
      parts.add(channelsInWords());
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
      public Size size(int index) {
        return planes.size(plane(index, 1));
      }

      @Override
      public Frame read(int index) {
        return frame(index, planes::read, calibration);
      }

      @Override
      public Frame read(int index, int left, int top, Size size) {
        return frame(index, plane -> planes.read(plane, left, top, size), calibration);
      }

      @Override
      public void close() {
        planes.close();
      }
    };
  }

  private boolean mergesPlanes() {
    return shape.channels() > 1 && axis != Axis.C;
  }

  private List<Integer> picked() {
    return channels.among(name, shape.channels());
  }

  private String channelsInWords() {
    List<Integer> listed = channels.numbers();
    if (!listed.isEmpty()) {
      return (listed.size() == 1 ? "channel " : "channels ") + channels + " of " + shape.channels();
    }
    if (channels.makesColour(shape.channels())) {
      return "3 channels as colour";
    }
    return channels.equals(Channels.ALL)
        ? "all " + shape.channels() + " channels"
        : "channel 1 of " + shape.channels();
  }

  /** The index of a frame's plane in one channel, unless the frames are the channels. */
  private int plane(int frame, int channel) {
    StackPosition at = position(Objects.checkIndex(frame, count()));
    return shape.at(axis == Axis.C ? at.c() : channel, at.z(), at.t()).index() - 1;
  }

  private Frame frame(int index, IntFunction<Frame> planes, Calibration calibration) {
    List<Frame> parts =
        (mergesPlanes() ? picked() : List.of(1))
            .stream().map(channel -> planes.apply(plane(index, channel))).toList();
    Frame first = parts.get(0);
    if (parts.size() == 1) {
      Frame picture = shape.channels() == 1 ? channels.pick(name, first) : first;
      // The stills of a folder each bring their own calibration.
      return picture.calibration().equals(Calibration.NONE)
          ? picture.with(calibration, Optional.empty())
          : picture;
    }
    if (parts.stream().anyMatch(part -> !part.size().equals(first.size()))) {
      throw new LikenessException(
          name + " has channels of different sizes. Choose one with channel.");
    }
    float[][] samples = parts.stream().map(Frame::grey).toArray(float[][]::new);
    boolean colour = channels.makesColour(parts.size());
    return new FloatFrame(
        first.width(), first.height(), samples, colour, calibration, Optional.empty());
  }
}

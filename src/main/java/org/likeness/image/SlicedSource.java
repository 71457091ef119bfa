package org.likeness.image;

import java.util.List;
import java.util.stream.IntStream;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/** A source with the channels that a model was trained on. See {@link Slicing#applyTo}. */
record SlicedSource(FrameSource source, Slicing slicing) implements FrameSource {
  @Override
  public String name() {
    return source.name();
  }

  @Override
  public List<Mark> marks() {
    return source.marks();
  }

  @Override
  public List<Mark> neighbours() {
    return source.neighbours();
  }

  @Override
  public double weight(int frame) {
    return source.weight(frame);
  }

  @Override
  public FrameReader open() {
    FrameReader frames = source.open();
    return new FrameReader() {
      @Override
      public int count() {
        return frames.count();
      }

      @Override
      public Size size(int index) {
        return frames.size(index);
      }

      @Override
      public Frame read(int index) {
        return fitted(frames.read(index));
      }

      @Override
      public Frame read(int index, int left, int top, Size size) {
        return fitted(frames.read(index, left, top, size));
      }

      @Override
      public void close() {
        frames.close();
      }
    };
  }

  private Frame fitted(Frame frame) {
    Channels trained = slicing.channels();
    int needed = Math.max(1, trained.numbers().size());
    // A script may hand a model of channel 2 just that channel.
    boolean isPicked =
        frame.channels() == needed
            && trained.numbers().stream().anyMatch(number -> number > needed);
    if (source.slicing().channels().equals(Channels.ALL) && !isPicked) {
      return trained.pick(name(), frame);
    }
    if (frame.channels() != needed && !trained.makesColour(frame.channels())) {
      throw new LikenessException(
          Text.format(
              "channel gives %s of %s, and the model was trained on %d. List as many, or leave channel out.",
              Text.count(frame.channels(), "channel"), name(), needed));
    }
    return trained.numbers().isEmpty()
        ? trained.pick(name(), frame)
        : Channels.of(IntStream.rangeClosed(1, needed).toArray()).pick(name(), frame);
  }
}

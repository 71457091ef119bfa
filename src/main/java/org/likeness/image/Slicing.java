package org.likeness.image;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.likeness.task.Keys;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/**
 * Which planes of a hyperstack were chosen as a sequence. A model or a filter keeps this, since it
 * is of no use on other channels.
 *
 * @param axis null where none was chosen
 */
public record Slicing(@Nullable Axis axis, Channels channels) {
  /** No choice. */
  public static final Slicing AUTO = new Slicing(null, Channels.ALL);

  /** The choice that a file stored; format 1 has no channel where none was chosen. */
  public static Slicing stored(@Nullable Axis axis, @Nullable String channel) {
    return new Slicing(axis, channel == null ? Channels.FORMAT_1 : Channels.parse(channel));
  }

  /** What a training on these sources reads. Refuses sources whose channels do not correspond. */
  public static Slicing sharedBy(List<? extends FrameSource> sources) {
    List<Slicing> distinct = sources.stream().map(FrameSource::slicing).distinct().toList();
    List<Channels> asked = distinct.stream().map(Slicing::channels).distinct().toList();
    boolean chosen = asked.size() == 1 && !asked.contains(Channels.ALL);
    return new Slicing(
        distinct.size() == 1 ? distinct.get(0).axis() : null,
        chosen ? asked.get(0) : everyChannel(sources));
  }

  /** These choices, with those of a training where they are left open. */
  public Slicing orElse(Slicing trained) {
    return new Slicing(
        axis == null ? trained.axis : axis,
        channels.equals(Channels.ALL) ? trained.channels : channels);
  }

  /**
   * A source as a model with this slicing must see it. Where its channels were chosen by hand, they
   * stand in for the model's. Reading a frame that lacks channels is refused.
   */
  public FrameSource applyTo(FrameSource source) {
    return channels.equals(Channels.ALL) ? source : new SlicedSource(source, this);
  }

  /** The choices as the keys that would ask for them, each after a space. */
  public String keys() {
    return (axis == null ? "" : " axis=" + Keys.of(axis))
        + (channels.numbers().isEmpty() ? "" : " channel=" + channels);
  }

  private static Channels everyChannel(List<? extends FrameSource> sources) {
    SortedMap<Integer, String> byCount = new TreeMap<>();
    sources.forEach(source -> byCount.putIfAbsent(source.channels(), source.name()));
    // ImageJ opens a colour photo of 16 bits as three channels.
    if (byCount.isEmpty()
        || (byCount.containsKey(1) && List.of(1, 3).containsAll(byCount.keySet()))) {
      return Channels.PICTURE;
    }
    if (byCount.size() > 1) {
      throw new LikenessException(
          Text.format(
              "%s has %d channels, and %s has %d. Give pictures with the same channels, or choose the common ones with channel.",
              byCount.get(byCount.lastKey()),
              byCount.lastKey(),
              byCount.get(byCount.firstKey()),
              byCount.firstKey()));
    }
    return Channels.of(IntStream.rangeClosed(1, byCount.firstKey()).toArray());
  }
}

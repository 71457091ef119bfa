package org.likeness.io.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_VP8;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_DISCARD;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_KEY;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.likeness.task.Limits;
import org.likeness.task.Task;

/**
 * Which frame each packet of a video holds, found without decoding. Headers are not asked for the
 * number of frames: many have none, or an estimate.
 */
final class VideoIndex {
  /** The frame of a packet that is not shown, such as one that an edit trimmed away. */
  static final int HIDDEN = -1;

  /** No codec moves a frame further than this from its place in the file. */
  private static final int LONGEST_REORDERING = 32;

  /** VP8 alone stores pictures that are never shown in packets of their own, with this bit off. */
  private static final int VP8_SHOW_FRAME = 0x10;

  private final int[] frameOfPacket;
  private final boolean timed;
  private final int count;
  private final double interval;

  /** The packet at which to start decoding, by the first frame that it leads to. */
  private final TreeMap<Integer, Integer> keyPackets = new TreeMap<>(Map.of(-1, 0));

  /** Reads {@code packets} to their end. */
  VideoIndex(Path file, Demuxer packets, Task task) throws IOException {
    LongStream.Builder stamps = LongStream.builder();
    BitSet keys = new BitSet();
    BitSet hidden = new BitSet();
    boolean vp8 = packets.stream().codecpar().codec_id() == AV_CODEC_ID_VP8;
    BitSet secondFields = new BitSet();
    int total = 0;
    try (FieldPairs fields = new FieldPairs(packets.stream().codecpar())) {
      for (AVPacket packet = packets.next(); packet != null; packet = packets.next()) {
        task.checkCancelled();
        secondFields.set(total, fields.isSecondField(packet));
        keys.set(total, (packet.flags() & AV_PKT_FLAG_KEY) != 0);
        boolean referenceOnly = vp8 && (packet.data().get() & VP8_SHOW_FRAME) == 0;
        hidden.set(total, referenceOnly || (packet.flags() & AV_PKT_FLAG_DISCARD) != 0);
        stamps.add(packet.pts());
        Limits.checkFrames(file.toString(), ++total);
      }
    }
    keys.andNot(secondFields);
    hidden.or(secondFields);
    long[] times = stamps.build().toArray();
    hideLeading(times, Math.max(0, keys.nextSetBit(0)), secondFields, hidden);
    int[] shown = IntStream.range(0, total).filter(packet -> !hidden.get(packet)).toArray();
    long[] sorted = Arrays.stream(shown).mapToLong(packet -> times[packet]).sorted().toArray();
    count = shown.length;
    timed =
        packets.hasTrueTimes()
            && isUsable(times, shown, sorted)
            && keysComeInTurn(times, shown, keys);
    interval = timed && count > 1 ? (sorted[count - 1] - sorted[0]) / (count - 1.0) : 0;
    frameOfPacket = new int[total];
    Arrays.fill(frameOfPacket, HIDDEN);
    for (int packet : timed ? shown : new int[0]) {
      frameOfPacket[packet] = Arrays.binarySearch(sorted, times[packet]);
      if (keys.get(packet)) {
        keyPackets.put(frameOfPacket[packet], packet);
      }
    }
    secondFields.stream().forEach(packet -> frameOfPacket[packet] = frameOfPacket[packet - 1]);
  }

  int count() {
    return count;
  }

  /** The mean time between frames, in the stream's unit; 0 where it is not known. */
  double interval() {
    return interval;
  }

  /** False where time stamps are missing or start over: frames must then be counted off. */
  boolean isTimed() {
    return timed;
  }

  int frameOf(int packet) {
    return frameOfPacket[packet];
  }

  /** The last packet from which decoding reaches a frame. */
  int startFor(int frame) {
    return keyPackets.floorEntry(frame).getValue();
  }

  /** A video that was cut without re-encoding starts with frames whose references are gone. */
  private static void hideLeading(long[] times, int firstKey, BitSet secondFields, BitSet hidden) {
    hidden.set(0, firstKey);
    for (int next = secondFields.nextClearBit(firstKey + 1);
        next < times.length && times[next] != AV_NOPTS_VALUE && times[next] < times[firstKey];
        next = secondFields.nextClearBit(next + 1)) {
      hidden.set(next);
    }
  }

  /** A key frame is shown after all that was stored before it, unless clips were badly joined. */
  private static boolean keysComeInTurn(long[] times, int[] shown, BitSet keys) {
    long latest = Long.MIN_VALUE;
    for (int packet : shown) {
      if (keys.get(packet) && times[packet] < latest) {
        return false;
      }
      latest = Math.max(latest, times[packet]);
    }
    return true;
  }

  private static boolean isUsable(long[] times, int[] shown, long[] sorted) {
    for (int i = 0; i < shown.length; i++) {
      boolean repeated = i > 0 && sorted[i] == sorted[i - 1];
      if (sorted[i] == AV_NOPTS_VALUE
          || repeated
          || Math.abs(Arrays.binarySearch(sorted, times[shown[i]]) - i) > LONGEST_REORDERING) {
        return false;
      }
    }
    return true;
  }
}

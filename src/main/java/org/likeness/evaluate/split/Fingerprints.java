package org.likeness.evaluate.split;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.likeness.image.ByteFrame;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Mark;
import org.likeness.image.Slicing;

/**
 * A source that remembers a checksum of each picture read from it, so that finding duplicates needs
 * no second reading. Pixels count, not files: a PNG and a TIFF of one picture are duplicates.
 */
public final class Fingerprints implements FrameSource {
  private final FrameSource source;
  private final Set<Long> seen = ConcurrentHashMap.newKeySet();

  public Fingerprints(FrameSource source) {
    this.source = source;
  }

  /** The sets of sources that have shown the same picture, as rising indices. */
  public static List<List<Integer>> duplicates(List<Fingerprints> sources) {
    Map<Long, List<Integer>> holders = new LinkedHashMap<>();
    for (int i = 0; i < sources.size(); i++) {
      for (long checksum : new TreeSet<>(sources.get(i).seen)) {
        holders.computeIfAbsent(checksum, c -> new ArrayList<>(1)).add(i);
      }
    }
    return holders.values().stream().filter(copies -> copies.size() > 1).distinct().toList();
  }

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
  public Slicing slicing() {
    return source.slicing();
  }

  @Override
  public int channels() {
    return source.channels();
  }

  @Override
  public double weight(int frame) {
    return source.weight(frame);
  }

  @Override
  public FrameReader open() {
    FrameReader reader = source.open();
    return new FrameReader() {
      @Override
      public int count() {
        return reader.count();
      }

      @Override
      public Frame read(int index) {
        Frame frame = reader.read(index);
        // Stacks are often padded with blank slices, which are a picture of nothing.
        if (!isBlank(frame)) {
          seen.add(checksum(frame));
        }
        return frame;
      }

      @Override
      public void close() {
        reader.close();
      }
    };
  }

  private static boolean isBlank(Frame frame) {
    for (int channel = 0; channel < frame.channels(); channel++) {
      float first = frame.at(channel, 0, 0);
      for (int y = 0; y < frame.height(); y++) {
        for (int x = 0; x < frame.width(); x++) {
          if (Float.compare(frame.at(channel, x, y), first) != 0) {
            return false;
          }
        }
      }
    }
    return true;
  }

  /** Two checksums that the processor computes directly give 64 bits between them. */
  private static long checksum(Frame frame) {
    byte[] bytes = frame instanceof ByteFrame eightBit ? bytesOf(eightBit) : bytesOf(frame.grey());
    CRC32 upper = new CRC32();
    CRC32C lower = new CRC32C();
    upper.update(bytes);
    lower.update(bytes);
    return upper.getValue() << Integer.SIZE | lower.getValue();
  }

  /** A grey picture that was saved as colour gives the grey one's bytes. */
  private static byte[] bytesOf(ByteFrame frame) {
    byte[] samples = frame.samples();
    if (frame.channels() == 1) {
      return samples;
    }
    byte[] grey = new byte[frame.size().pixels()];
    for (int i = 0; i < grey.length; i++) {
      grey[i] = samples[3 * i];
      if (grey[i] != samples[3 * i + 1] || grey[i] != samples[3 * i + 2]) {
        return samples;
      }
    }
    return grey;
  }

  /** An 8-bit picture that was saved with more bits gives the 8-bit one's bytes. */
  private static byte[] bytesOf(float[] grey) {
    byte[] eightBit = new byte[grey.length];
    for (int i = 0; i < grey.length; i++) {
      eightBit[i] = (byte) (int) grey[i];
      if ((eightBit[i] & 0xff) != grey[i]) {
        ByteBuffer bytes = ByteBuffer.allocate(grey.length * Float.BYTES);
        bytes.asFloatBuffer().put(grey);
        return bytes.array();
      }
    }
    return eightBit;
  }
}

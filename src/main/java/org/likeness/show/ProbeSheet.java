package org.likeness.show;

import ij.process.ByteProcessor;
import ij.process.ImageProcessor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.likeness.image.Box;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;
import org.likeness.image.FrameSource;
import org.likeness.image.Sighting;
import org.likeness.image.Size;
import org.likeness.io.picture.Processors;
import org.likeness.recognizer.Recognition;
import org.likeness.recognizer.Verdict;

/** Stacks of one size and length side by side in one stack, with their answers moved to match. */
public record ProbeSheet(FrameSource frames, List<Recognition> found) {
  /** Keeps the boxes of neighbours apart. */
  private static final int INSET = 1;

  /** Sets the height of the white strip under each picture, where its caption goes. */
  private static final int CAPTIONS_IN_WIDTH = 6;

  /** Lays out grey probes in rows of {@code columns}, scaled to fill {@code width} pixels. */
  public static ProbeSheet of(
      String title, Map<FrameSource, Verdict> probes, int columns, int width) {
    List<List<Frame>> stacks = probes.keySet().stream().map(ProbeSheet::read).toList();
    Frame first = stacks.get(0).get(0);
    Size tile = new Size(width / columns, width / columns * first.height() / first.width());
    int rowHeight = tile.height() + tile.width() / CAPTIONS_IN_WIDTH;
    IntUnaryOperator left = probe -> probe % columns * tile.width();
    IntUnaryOperator top = probe -> probe / columns * rowHeight;
    List<Frame> sheets = new ArrayList<>();
    for (int frame = 0; frame < stacks.get(0).size(); frame++) {
      ImageProcessor sheet =
          new ByteProcessor(width, top.applyAsInt(stacks.size() - 1) + rowHeight);
      sheet.invert();
      for (int probe = 0; probe < stacks.size(); probe++) {
        ImageProcessor picture = Processors.toProcessor(stacks.get(probe).get(frame));
        picture.setInterpolationMethod(ImageProcessor.BICUBIC);
        sheet.insert(
            picture.resize(tile.width(), tile.height()),
            left.applyAsInt(probe),
            top.applyAsInt(probe));
      }
      sheets.add(Processors.toFrame(sheet));
    }
    List<Recognition> found = new ArrayList<>();
    for (Verdict verdict : probes.values()) {
      int probe = found.size();
      Box box =
          new Box(
              left.applyAsInt(probe) + INSET,
              top.applyAsInt(probe) + INSET,
              tile.width() - 2 * INSET,
              tile.height() - 2 * INSET);
      found.add(
          new Recognition(
              probe + 1,
              verdict,
              IntStream.range(0, sheets.size())
                  .mapToObj(frame -> new Sighting(frame, box))
                  .toList(),
              null));
    }
    return new ProbeSheet(FrameSource.of(title, sheets), found);
  }

  private static List<Frame> read(FrameSource source) {
    try (FrameReader frames = source.open()) {
      return IntStream.range(0, frames.count()).mapToObj(frames::read).toList();
    }
  }
}

package org.likeness.sample;

import static java.nio.charset.StandardCharsets.UTF_8;

import ij.ImagePlus;
import ij.ImageStack;
import ij.gui.PointRoi;
import ij.gui.Roi;
import ij.io.RoiEncoder;
import ij.util.ThreadUtil;
import java.awt.geom.Point2D;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.likeness.image.Size;
import org.likeness.io.picture.ImageWriter;
import org.likeness.task.AtomicFile;
import org.likeness.task.Text;

/** Writes the synthetic sample, {@code test-images}, into the folder that its argument names. */
public final class SampleWriter {
  private static final long SEED = 1;
  private static final int PEOPLE = 6;
  private static final int STRANGERS = 3;
  private static final int SESSIONS = 3;
  private static final int TAKES = 2;
  private static final int TRAINING_STACKS = 4;
  private static final int PROBE_STACKS = 2;
  private static final int MARKED_OF_EACH_KIND = 5;
  private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private final Path folder;
  private final List<String> index = new ArrayList<>(List.of("README.md"));

  private SampleWriter(Path folder) {
    this.folder = folder;
  }

  public static void main(String[] arguments) {
    SampleWriter writer = new SampleWriter(Path.of(arguments[0]));
    writer.writeHeads();
    writer.writeSpecimens();
    writer.writeField();
    writer.writeCounting();
    writer.writeLines("index.txt", writer.index.stream().sorted().toList());
    // The threads of ImageJ's blur would keep the process alive.
    ThreadUtil.threadPoolExecutor.shutdown();
  }

  private void writeHeads() {
    Heads heads = new Heads(SEED, new Size(56, 64), 6);
    for (int person = 1; person <= PEOPLE; person++) {
      for (int session = 1; session <= SESSIONS; session++) {
        for (int take = 1; take <= TAKES; take++) {
          writeStack(
              Text.format("heads/train/person-%02d/session-%d/take-%d.tif", person, session, take),
              heads.take(person, session, take));
        }
      }
      writeStack(
          Text.format("heads/probes/person-%02d.tif", person), heads.take(person, SESSIONS + 1, 1));
    }
    for (int stranger = 1; stranger <= STRANGERS; stranger++) {
      writeStack(
          Text.format("heads/probes/stranger-%02d.tif", stranger),
          heads.take(PEOPLE + stranger, SESSIONS + 1, 1));
    }
  }

  private void writeSpecimens() {
    Specimens specimens = new Specimens(SEED, 48, 10);
    for (Kind kind : Kind.values()) {
      for (int i = 1; i <= TRAINING_STACKS && Kind.known().contains(kind); i++) {
        writeStack(
            Text.format("specimens/train/%s/specimen-%d.tif", kind.label(), i),
            specimens.stack(kind, i));
      }
      for (int i = 1; i <= PROBE_STACKS; i++) {
        writeStack(
            Text.format("specimens/probes/%s-%d.tif", kind.label(), i),
            specimens.stack(kind, TRAINING_STACKS + i));
      }
    }
  }

  private void writeField() {
    MixedField field = MixedField.draw(SEED, new Size(672, 448), 62);
    writeImage("field/field.tif", field.image());
    writeImage("field/labels.tif", field.labelImage());
    writeRois("field/examples.zip", field.examples(MARKED_OF_EACH_KIND));
    List<String> truth = new ArrayList<>(List.of("object,class"));
    field.kinds().forEach(kind -> truth.add(truth.size() + "," + kind.label()));
    writeLines("field/truth.csv", truth);
  }

  private void writeCounting() {
    CellField marked = CellField.draw(SEED, new Size(320, 256), 30);
    writeImage("counting/marked.tif", marked.image());
    List<Roi> points = new ArrayList<>();
    for (Point2D centre : marked.centres()) {
      // ImageJ draws a point at the centre of the pixel that its coordinates name.
      Roi point = new PointRoi(centre.getX() - 0.5, centre.getY() - 0.5);
      point.setName("cell-" + (points.size() + 1));
      points.add(point);
    }
    writeRois("counting/marked.zip", points);
    CellField cells = CellField.draw(SEED + 1, new Size(512, 384), 85);
    writeImage("counting/cells.tif", cells.image());
    List<String> truth = new ArrayList<>(List.of("x,y"));
    cells.centres().forEach(at -> truth.add(Text.format("%.2f,%.2f", at.getX(), at.getY())));
    writeLines("counting/truth.csv", truth);
  }

  private void writeStack(String name, ImageStack stack) {
    writeImage(name, new ImagePlus(name, stack));
  }

  private void writeImage(String name, ImagePlus image) {
    index.add(name);
    ImageWriter.writeTiff(folder.resolve(name), image);
  }

  private void writeLines(String name, List<String> lines) {
    write(name, out -> out.write((String.join("\n", lines) + "\n").getBytes(UTF_8)));
  }

  private void writeRois(String name, List<Roi> rois) {
    write(
        name,
        out -> {
          try (ZipOutputStream zip = new ZipOutputStream(out)) {
            for (Roi roi : rois) {
              ZipEntry entry = new ZipEntry(roi.getName() + ".roi");
              entry.setTimeLocal(FIXED_TIME);
              zip.putNextEntry(entry);
              zip.write(RoiEncoder.saveAsByteArray(roi));
            }
          }
        });
  }

  private void write(String name, AtomicFile.Content content) {
    index.add(name);
    AtomicFile.write(folder.resolve(name), content);
  }
}

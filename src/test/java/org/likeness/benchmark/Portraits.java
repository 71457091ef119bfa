package org.likeness.benchmark;

import ij.ImagePlus;
import ij.ImageStack;
import ij.process.ByteProcessor;
import ij.process.ColorProcessor;
import ij.process.ImageProcessor;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;
import javax.imageio.ImageIO;
import org.likeness.image.Size;
import org.likeness.io.picture.ImageWriter;
import org.likeness.sample.Heads;
import org.likeness.task.AtomicFile;
import org.likeness.task.Task;
import org.likeness.task.Text;

/** Draws the benchmark's synthetic people. They serve for timing, and say nothing of accuracy. */
final class Portraits {
  private static final long SEED = 8;
  private static final Size PHOTO = new Size(640, 480);
  private static final Size HEAD_IN_PHOTO = new Size(210, 240);
  private static final int FRAMES_A_SECOND = 25;

  private Portraits() {}

  static void sequences(Path folder, int people, int sessions, int takes) {
    Heads heads = new Heads(SEED, new Size(25, 25), 25);
    eachPerson(
        0,
        people,
        person -> {
          for (int i = 0; i < sessions * takes; i++) {
            Path file =
                folder.resolve(
                    Text.format("%s/session-%d/%02d.tif", label(person), i / takes + 1, i % takes));
            ImageWriter.writeTiff(
                file, new ImagePlus("", heads.take(person, i / takes, i % takes)));
          }
        });
  }

  static void stills(Path folder, int people, int each) {
    Heads heads = new Heads(SEED, new Size(64, 64), 1);
    eachPerson(
        0,
        people,
        person -> {
          for (int light = 0; light < each; light++) {
            ImageWriter.writePng(
                folder.resolve(label(person) + "/" + light + ".png"),
                heads.take(person, light, 0).getProcessor(1).getBufferedImage());
          }
        });
  }

  static void photos(Path folder, int first, int people, int each, int session) {
    eachPerson(
        first,
        people,
        person -> {
          for (int take = 0; take < each; take++) {
            photo(folder.resolve(label(person) + "/" + take + ".jpg"), person, session, take);
          }
        });
  }

  static void photo(Path file, int person, int session, int take) {
    writeJpeg(
        file,
        inRoom(
            new Heads(SEED, HEAD_IN_PHOTO, 1).take(person, session, take).getProcessor(1),
            10 * take));
  }

  static ImagePlus greyPhoto(int side) {
    BufferedImage photo =
        inRoom(new Heads(SEED, HEAD_IN_PHOTO, 1).take(0, 0, 0).getProcessor(1), 0);
    ImageProcessor square = new ColorProcessor(photo).convertToByte(false);
    square.setRoi(0, 0, PHOTO.height(), PHOTO.height());
    return new ImagePlus("photo", square.resize(side, side));
  }

  static void crowd(Path folder, int people) {
    Heads heads = new Heads(SEED, new Size(112, 128), 1);
    eachPerson(
        0,
        people,
        person ->
            writeJpeg(
                folder.resolve(label(person) + "/0.jpg"),
                heads.take(person, 0, 0).getProcessor(1).getBufferedImage()));
  }

  /** H.264 of one person, who turns to and fro. It needs the program ffmpeg. */
  static void video(Path file, int seconds) {
    ImageStack turn = new Heads(SEED, HEAD_IN_PHOTO, FRAMES_A_SECOND).take(0, 1, 0);
    Path frames = file.resolveSibling("video-frames");
    for (int i = 0; i < 2 * turn.size(); i++) {
      int step = Math.min(i, 2 * turn.size() - 1 - i);
      writeJpeg(frames.resolve(i + ".jpg"), inRoom(turn.getProcessor(step + 1), 2 * step));
    }
    new Call(
            List.of(
                "ffmpeg",
                "-y",
                "-loop",
                "1",
                "-framerate",
                "" + FRAMES_A_SECOND,
                "-i",
                frames.resolve("%d.jpg").toString(),
                "-t",
                "" + seconds,
                "-c:v",
                "libx264",
                "-pix_fmt",
                "yuv420p",
                file.toString()),
            frames.resolve("ffmpeg.log"))
        .seconds();
  }

  /** In colour, before a grainy backdrop, so that decoding and detection have a photo's work. */
  private static BufferedImage inRoom(ImageProcessor head, int shift) {
    ImageProcessor room = new ByteProcessor(PHOTO.width(), PHOTO.height());
    Random grain = new Random(SEED);
    for (int i = 0; i < PHOTO.pixels(); i++) {
      int shelf = (i % PHOTO.width() / 90 + i / PHOTO.width() / 70) % 3;
      room.set(i, 80 + 25 * shelf + grain.nextInt(24));
    }
    room.insert(head, 180 + shift, 120);
    ImageProcessor photo = new ColorProcessor(PHOTO.width(), PHOTO.height());
    for (int i = 0; i < PHOTO.pixels(); i++) {
      int level = room.get(i);
      photo.set(i, new Color(level, level * 7 / 8, level * 3 / 4).getRGB());
    }
    return photo.getBufferedImage();
  }

  private static void writeJpeg(Path file, BufferedImage picture) {
    AtomicFile.write(file, out -> ImageIO.write(picture, "jpeg", out));
  }

  private static void eachPerson(int first, int people, IntConsumer draw) {
    Task.silent().forEach("Drawing", people, index -> draw.accept(first + index));
  }

  static String label(int person) {
    return Text.format("person-%04d", person + 1);
  }
}

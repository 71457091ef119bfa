package org.likeness.window.stage.label;

import static org.assertj.core.api.Assertions.assertThat;

import ij.ImagePlus;
import ij.gui.OvalRoi;
import ij.process.ByteProcessor;
import ij.process.ImageProcessor;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.likeness.image.Box;
import org.likeness.window.find.Pictures;
import org.likeness.window.find.ThresholdFinder;
import org.likeness.window.session.Item;
import org.likeness.window.session.ItemAnswers;
import org.likeness.window.session.Session;
import org.likeness.window.session.Sitting;
import org.likeness.window.session.Work;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A click in Label and Learn, among 5,000 objects of which 100 are labelled: from the edit, through
 * the training and the answers, to the outlines drawn in their new colours.
 */
@Fork(value = 1, jvmArgsAppend = "-Djmh.shutdownTimeout=0")
@Warmup(iterations = 3, time = 2)
@Measurement(time = 2)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@State(org.openjdk.jmh.annotations.Scope.Benchmark)
public class Clicks {
  private static final int COLUMNS = 100;
  private static final int OBJECTS = 5000;
  private static final int LABELLED = 100;
  private static final int CELL = 28;
  private static final double ZOOM = 0.25;

  private final BufferedImage screen = new BufferedImage(700, 350, BufferedImage.TYPE_INT_RGB);
  private Sitting sitting;
  private int clicks;

  /** Synthetic nuclei of three kinds, which overlap in size and brightness. */
  @Setup
  public void open() {
    ImageProcessor field = new ByteProcessor(COLUMNS * CELL, OBJECTS / COLUMNS * CELL);
    Random random = new Random(1);
    for (int i = 0; i < OBJECTS; i++) {
      field.setValue(120 + 15 * (i % 3) + random.nextInt(40));
      field.fill(
          new OvalRoi(
              i % COLUMNS * CELL + 2,
              i / COLUMNS * CELL + 2,
              12 + 2 * (i % 3) + random.nextInt(6),
              14 + random.nextInt(6)));
    }
    IntStream.range(0, field.getPixelCount())
        .forEach(i -> field.set(i, field.get(i) + random.nextInt(40)));
    sitting =
        new Sitting(
            new Work(
                Pictures.of(new ImagePlus("field", field), ""),
                new ThresholdFinder(0, false, 1, false, 20)));
    assertThat(sitting.session().items()).hasSize(OBJECTS);
    sitting.session().items().subList(0, LABELLED - 1).forEach(this::label);
  }

  /** The user looks before they click again. */
  @Setup(Level.Invocation)
  public void look() {
    if (sitting.session().examples().size() == LABELLED) {
      sitting.session().undo();
    }
    sitting.settle();
  }

  @TearDown
  public void close() {
    sitting.close();
  }

  @Benchmark
  public BufferedImage recolour() {
    Session session = sitting.session();
    ItemAnswers before = session.answers();
    label(session.items().get(LABELLED + clicks++ % LABELLED));
    sitting.runWhile(() -> session.answers() == before);
    Graphics2D canvas = screen.createGraphics();
    for (Item item : session.items()) {
      LabelStage.outline(session, item, item.middle().shape())
          .draw(canvas, AffineTransform.getScaleInstance(ZOOM, ZOOM), false);
    }
    canvas.dispose();
    return screen;
  }

  private void label(Item item) {
    Box box = item.middle().mark().box();
    int place = (int) (box.centreX() / CELL) + COLUMNS * (int) (box.centreY() / CELL);
    sitting.label(List.of(item), "kind " + place % 3);
  }
}

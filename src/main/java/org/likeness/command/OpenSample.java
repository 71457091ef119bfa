package org.likeness.command;

import ij.IJ;
import ij.ImagePlus;
import ij.WindowManager;
import ij.gui.ImageWindow;
import java.awt.Button;
import java.awt.Graphics2D;
import java.awt.Panel;
import java.awt.image.BufferedImage;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.batch.Answer;
import org.likeness.batch.Drawings;
import org.likeness.batch.RecognitionJob;
import org.likeness.batch.RecognitionJob.Request;
import org.likeness.batch.Row;
import org.likeness.image.FrameSource;
import org.likeness.io.ImageSource;
import org.likeness.io.Images;
import org.likeness.io.InputOptions;
import org.likeness.io.Inputs;
import org.likeness.io.dataset.Sample;
import org.likeness.io.marks.LabelImage;
import org.likeness.io.picture.ImageWriter;
import org.likeness.io.table.Columns;
import org.likeness.option.Style;
import org.likeness.recognizer.Recognizer;
import org.likeness.recognizer.Verdict;
import org.likeness.show.Classes;
import org.likeness.show.ClassifiedObject;
import org.likeness.show.ObjectOverlay;
import org.likeness.show.OverlayPicture;
import org.likeness.show.ProbeSheet;
import org.likeness.show.RecognitionOverlay;
import org.likeness.task.Text;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** Trains and recognises on the sample, to show what Likeness does. */
@Plugin(
    type = Command.class,
    name = "demo",
    label = "Open Likeness Sample",
    headless = true,
    visible = false,
    description =
        "Unpacks the synthetic sample, learns its heads and specimens, and recognises new ones. Writes the models, two tables and an overlay picture.")
public final class OpenSample extends LikenessCommand {
  /** Naming the content spares the search for faces. */
  private static final Map<String, String> SPECIMEN_OPTIONS = Map.of("content", "objects");

  /** At this width, the two sheets together are as high as the enlarged field. */
  private static final int SHEET_WIDTH = 408;

  private static final int GAP = 8;
  private static final int BELOW_TOOLBAR = 130;

  @Parameter(
      label = "Folder",
      description =
          "Where to put the sample and the results. Blank: likeness-demo, in the working folder or, with a display, in your home folder.",
      style = Style.WRITE_FOLDER,
      required = false,
      persist = false)
  private @Nullable File output;

  private final List<Row<Answer>> rows = new ArrayList<>();
  private Columns<Row<Answer>> columns = new Columns<>();

  @Override
  protected void execute(Host host) {
    Path folder =
        output != null
            ? output.toPath()
            : Path.of(host.hasDisplay() ? System.getProperty("user.home") : "", "likeness-demo");
    Path sample = Sample.unpack(folder, host.task());
    rows.clear();
    ProbeSheet heads =
        ProbeSheet.of("Heads", learn(sample, "heads", Map.of(), folder, host), 3, SHEET_WIDTH);
    ProbeSheet specimens =
        ProbeSheet.of(
            "Specimens",
            learn(sample, "specimens", SPECIMEN_OPTIONS, folder, host),
            4,
            SHEET_WIDTH);
    BufferedImage field = classifyField(sample.resolve("field"), folder, host);

    columns.save(folder.resolve("results.csv"), rows.stream());
    ImageWriter.writePng(folder.resolve("overlay.png"), poster(heads, specimens, field));
    if (host.hasDisplay()) {
      show(heads, 0, host);
      show(specimens, 1, host);
      host.show(RecognizeStack.TABLE, columns.table(rows));
    }
    host.note(
        Text.format(
            "\nThe sample, the models, results.csv, field.csv and overlay.png are in %s",
            folder.toAbsolutePath()));
  }

  private static Recognizer train(Path input, Path model, Map<String, String> options, Host host) {
    host.note(
        new TreeMap<>(options)
            .entrySet().stream()
                .map(option -> option.getKey() + "=" + option.getValue())
                .collect(
                    Collectors.joining(
                        " ", "\nTraining on " + input + (options.isEmpty() ? "" : " with "), "")));
    TrainRecognizer command = new TrainRecognizer();
    command.set(options);
    command.set(Map.of("input", input.toString(), "model", model.toString()));
    command.execute(host);
    return Recognizer.load(model);
  }

  /** Trains on one set of the sample, and adds a row for each of its probes. */
  private Map<FrameSource, Verdict> learn(
      Path sample, String set, Map<String, String> options, Path folder, Host host) {
    Recognizer recognizer =
        train(sample.resolve(set + "/train"), folder.resolve(set + ".likeness"), options, host);
    Path probes = sample.resolve(set + "/probes");
    RecognitionJob job = new RecognitionJob(recognizer, Request.PLAIN, Drawings.NONE, host.task());
    columns = job.layout().columns();
    Map<FrameSource, Verdict> verdicts = new LinkedHashMap<>();
    for (FrameSource probe : Inputs.probes(probes, false, InputOptions.DEFAULTS, host.task())) {
      Answer answer = job.run(probe).get(0);
      rows.add(new Row<>(probe.name(), answer, null));
      verdicts.put(probe, answer.verdict());
      host.note("  " + probe.name() + ": " + answer.className());
    }
    return verdicts;
  }

  private static BufferedImage classifyField(Path field, Path folder, Host host) {
    Map<String, String> options = new HashMap<>(SPECIMEN_OPTIONS);
    options.put("positions", field.resolve("examples.zip").toString());
    Path file = field.resolve("field.tif");
    Recognizer recognizer = train(file, folder.resolve("field.likeness"), options, host);
    ImageSource image =
        ImageSource.of(Images.open(file), InputOptions.DEFAULTS, host.task())
            .withRois(LabelImage.rois(Images.open(field.resolve("labels.tif"))));
    RecognitionJob job = new RecognitionJob(recognizer, Request.PLAIN, Drawings.NONE, host.task());
    List<ClassifiedObject> objects = job.classify(image);
    Stream<Row<Answer>> rows =
        job.answers(objects).stream().map(one -> new Row<>(image.name(), one, null));
    job.layout().columns().save(folder.resolve("field.csv"), rows);
    ObjectOverlay overlay = new ObjectOverlay(new Classes(recognizer.labels()));
    if (host.hasDisplay()) {
      overlay.draw(image.image(), objects);
      showInColumn(image.image(), 2, host);
      offerLabelling(image.image(), field.resolve("labels.tif"));
    }
    return overlay.picture(objects);
  }

  private static void show(ProbeSheet sheet, int column, Host host) {
    ImagePlus image = Images.open(sheet.frames());
    RecognitionOverlay.draw(
        ImageSource.of(image, InputOptions.DEFAULTS, host.task()), sheet.found());
    showInColumn(image, column, host);
  }

  /** A button under the field, which interrupts nobody as a dialog would. */
  private static void offerLabelling(ImagePlus field, Path labels) {
    ImageWindow window = field.getWindow();
    // A macro in batch mode opens no windows.
    if (window != null) {
      Button offer = new Button("Teach it yourself: Label and Learn...");
      offer.addActionListener(
          event -> {
            ImagePlus objects = Images.open(labels);
            objects.setTitle(WindowManager.makeUniqueName(objects.getTitle()));
            objects.show();
            WindowManager.setCurrentWindow(window);
            IJ.run("Label and Learn...");
          });
      Panel row = new Panel();
      row.add(offer);
      window.add(row);
      window.pack();
    }
  }

  /** ImageJ would pile the windows on each other. */
  private static void showInColumn(ImagePlus image, int column, Host host) {
    ImageWindow.setNextLocation(column * (SHEET_WIDTH + 2 * GAP), BELOW_TOOLBAR);
    host.show(image);
  }

  private static BufferedImage poster(ProbeSheet heads, ProbeSheet specimens, BufferedImage field) {
    BufferedImage top = OverlayPicture.of(heads.frames(), heads.found());
    BufferedImage poster =
        new BufferedImage(
            SHEET_WIDTH + GAP + field.getWidth(), field.getHeight(), BufferedImage.TYPE_INT_RGB);
    Graphics2D canvas = poster.createGraphics();
    canvas.fillRect(0, 0, poster.getWidth(), poster.getHeight());
    canvas.drawImage(top, 0, 0, null);
    canvas.drawImage(
        OverlayPicture.of(specimens.frames(), specimens.found()), 0, top.getHeight() + GAP, null);
    canvas.drawImage(field, SHEET_WIDTH + GAP, 0, null);
    canvas.dispose();
    return poster;
  }
}

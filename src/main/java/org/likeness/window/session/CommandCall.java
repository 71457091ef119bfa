package org.likeness.window.session;

import ij.gui.Roi;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.likeness.command.Frontend;
import org.likeness.command.LikenessCommand;
import org.likeness.command.RecognizeStack;
import org.likeness.command.TrainRecognizer;
import org.likeness.io.file.PathText;
import org.likeness.io.table.Columns;
import org.likeness.recognizer.Crop;
import org.likeness.recognizer.Settings;
import org.likeness.task.Keys;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;
import org.likeness.window.find.Finder;
import org.likeness.window.find.Pictures;

/** A command with its options, as a macro would call it. */
public record CommandCall(Class<? extends LikenessCommand> command, Map<String, String> options) {
  /** The name of a batch's table of counts. */
  public static final String COUNTS_TABLE = "counts.csv";

  /** That of its table of objects. */
  public static final String OBJECTS_TABLE = "objects.csv";

  /**
   * Saves the work beside a model file, and gives the training that makes the model from it. Since
   * that very call is run and recorded, the macro cannot make another model.
   */
  public static CommandCall training(Work work, Settings settings, Path model) {
    WorkFolder saved = WorkFolder.beside(model);
    saved.write(work, Set.of());
    Map<String, String> options = new LinkedHashMap<>();
    Optional<Path> folder = work.pictures().folder();
    if (work.finder().crop() == Crop.NONE) {
      Path table = saved.folder().resolve("pictures.csv");
      Map<ObjectId, String> labels = work.labelling().labels();
      new Columns<ObjectId>()
          .text("path", id -> PathText.of(folder.orElseThrow().resolve(id.picture())))
          .text("label", labels::get)
          .save(table, labels.keySet().stream().sorted(ObjectId.ORDER));
      options.put("input", PathText.of(table));
      options.put("crop", Keys.of(Crop.NONE));
    } else {
      folder.ifPresent(input -> options.put("input", PathText.of(input)));
      options.put("positions", PathText.of(saved.positions(work.pictures())));
      options.put("classes", PathText.of(saved.classesFile()));
    }
    options.put("content", work.finder().content().key());
    options.put("size", String.valueOf(settings.size()));
    options.put("model", PathText.of(model));
    return new CommandCall(TrainRecognizer.class, options);
  }

  /**
   * The batch that classifies a folder, with its tables in {@code results}. Objects that are
   * neither marked already nor found by the model are first outlined, and saved there too.
   */
  public static CommandCall recognition(
      Path model, Path input, Finder finder, Scope scope, Path results, Task task) {
    Map<String, String> options = new LinkedHashMap<>();
    options.put("input", PathText.of(input));
    options.put("model", PathText.of(model));
    if (finder instanceof Finder.Marked) {
      if (!finder.positions().isEmpty()) {
        options.put("positions", finder.positions());
      }
    } else if (!finder.needsNoPositions()) {
      Path positions = results.resolve("objects");
      outline(Pictures.in(input, "", task), finder, positions, task);
      options.put("positions", PathText.of(positions));
    }
    if (scope == Scope.FRAME) {
      options.put("group", "state");
    }
    options.put("output", PathText.of(results.resolve(OBJECTS_TABLE)));
    options.put("counts", PathText.of(results.resolve(COUNTS_TABLE)));
    return new CommandCall(RecognizeStack.class, options);
  }

  /** The command, with these options set. */
  public LikenessCommand create() {
    LikenessCommand made = LikenessCommand.create(command);
    made.set(options);
    return made;
  }

  /** Runs it with no windows; where {@code input} is blank, on the image of {@code pictures}. */
  public void run(Pictures pictures, Task task, Consumer<String> log) {
    LikenessCommand made = create();
    pictures.image().ifPresent(made::setImage);
    made.run(
        new Frontend() {
          @Override
          public int threads() {
            return task.threads();
          }

          @Override
          public void progress(String stage, long done, long total) {
            task.progress(stage, done, total);
          }

          @Override
          public void note(String line) {
            log.accept(line);
          }
        });
  }

  private static void outline(Pictures pictures, Finder finder, Path positions, Task task) {
    task.forEach(
        "Finding objects",
        pictures.count(),
        index -> {
          List<Roi> found;
          try {
            found = pictures.read(index, picture -> finder.numbered(picture, task));
          } catch (LikenessException e) {
            // The batch gives the picture a failed row, and goes on.
            found = List.of();
          }
          pictures.writeRois(
              WorkFolder.outlines(positions, pictures.name(index)), pictures.name(index), found);
        });
  }
}

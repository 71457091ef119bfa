package org.likeness.command;

import ij.ImagePlus;
import ij.measure.ResultsTable;
import java.io.File;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.likeness.option.Advanced;
import org.likeness.option.Auto;
import org.likeness.option.OneOf;
import org.likeness.option.Style;
import org.likeness.task.AtomicFile;
import org.likeness.task.Text;
import org.scijava.command.Command;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/** A command with an option of each kind, which reports the values that reached it. */
@Plugin(type = Command.class, name = "echo", label = "Echo...", description = "Reports 100% of it.")
public final class Echo extends LikenessCommand {
  /** The choices of one option. */
  enum Shape {
    ROUND,
    VERY_FLAT
  }

  @Parameter(label = "Input", style = Style.READ_FILE_OR_FOLDER, required = false, persist = false)
  private @Nullable File input;

  @Parameter(label = "Output", style = Style.WRITE_FILE, required = false, persist = false)
  private @Nullable File output;

  @Parameter(label = "Text", required = false, persist = false)
  private String text = "";

  @OneOf(Shape.class)
  @Parameter(label = "Shape", persist = false)
  private String shape = Auto.AUTO;

  @Parameter(label = "Rate", min = "0", max = "1", persist = false)
  private double rate = 0.001;

  @Advanced
  @Parameter(label = "Degrees", min = "1", max = "9", stepSize = "1", persist = false)
  private String degrees = Auto.AUTO;

  @Advanced
  @Parameter(label = "Seed", persist = false)
  private int seed = 1;

  @Advanced
  @Parameter(label = "Fail", persist = false)
  private boolean fail;

  @Override
  public boolean takesList(String key) {
    return key.equals("degrees");
  }

  @Override
  protected void execute(Host host) {
    if (fail) {
      host.failLater("One file was bad.");
    }
    String report = Text.format("%s|%s|%s|%s|%s|%d", input, text, shape, rate, degrees, seed);
    if (output != null) {
      AtomicFile.write(output.toPath(), out -> out.write(report.getBytes(StandardCharsets.UTF_8)));
      return;
    }
    ResultsTable table = new ResultsTable();
    table.addValue("report", report);
    table.addValue("image", host.findImage().map(ImagePlus::getTitle).orElse("none"));
    host.show("Echo", table);
  }
}

package org.likeness.command;

import org.scijava.Priority;
import org.scijava.module.Module;
import org.scijava.module.process.AbstractPostprocessorPlugin;
import org.scijava.module.process.PostprocessorPlugin;
import org.scijava.plugin.Plugin;

/** Keeps Fiji from opening a window for each output. The command has shown what people want. */
@Plugin(type = PostprocessorPlugin.class, priority = Priority.FIRST)
public final class OutputsShown extends AbstractPostprocessorPlugin {
  @Override
  public void process(Module module) {
    if (module.getDelegateObject() instanceof LikenessCommand) {
      module.getInfo().outputs().forEach(output -> module.resolveOutput(output.getName()));
    }
  }
}

package org.likeness.batch;

import java.util.List;
import org.likeness.task.UsageException;

/** An object's measurements, by the names of their columns. */
public final class MeasurementCells {
  private final List<String> names;
  private final double[] values;

  MeasurementCells(List<String> names, double[] values) {
    this.names = names;
    this.values = values;
  }

  public List<String> names() {
    return names;
  }

  /** NaN where there is none, such as the volume of a flat object. */
  public double get(String name) {
    if (!names.contains(name)) {
      throw new UsageException("There is no measurement \"" + name + "\". Use one of: " + names);
    }
    return get(names.indexOf(name));
  }

  double get(int index) {
    return values[index];
  }
}

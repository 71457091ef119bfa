package org.likeness.image;

/** The shape of a stack whose planes are in ImageJ's order: channels first, then Z, then T. */
public record Hyperstack(int channels, int slices, int frames) {
  public static Hyperstack plain(int planes) {
    return new Hyperstack(1, planes, 1);
  }

  public int length(Axis axis) {
    return switch (axis) {
      case T -> frames;
      case Z -> slices;
      case C -> channels;
    };
  }

  public int planes() {
    return channels * slices * frames;
  }

  /** Whether this is the shape of so many planes. */
  public boolean holds(int planes) {
    return channels > 0 && slices > 0 && (double) channels * slices * frames == planes;
  }

  /** Where the plane with an index from 0 comes if the axes run in {@code order}, such as "ZCT". */
  public int storedIndex(int index, String order) {
    StackPosition plane = at(index + 1);
    int stored = 0;
    for (int i = order.length() - 1; i >= 0; i--) {
      Axis axis = Axis.valueOf(order.substring(i, i + 1));
      stored = stored * length(axis) + plane.along(axis) - 1;
    }
    return stored;
  }

  public StackPosition at(int c, int z, int t) {
    return new StackPosition(c, z, t, ((t - 1) * slices + z - 1) * channels + c);
  }

  public StackPosition at(int index) {
    int before = index - 1;
    return at(
        before % channels + 1, before / channels % slices + 1, before / channels / slices + 1);
  }
}

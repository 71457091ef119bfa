package org.likeness.io.picture;

import java.lang.ref.Cleaner;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.FrameReader;

/** The planes of a file as a virtual stack. It may be read from several threads. */
public final class FileStack extends LazyStack {
  private static final Cleaner CLEANER = Cleaner.create();

  private final SharedPlanes planes;

  /** Opens the file again when it is read after {@link #release}. */
  private static final class SharedPlanes {
    private final Supplier<? extends FrameReader> opener;
    private @Nullable FrameReader reader;

    SharedPlanes(FrameReader reader, Supplier<? extends FrameReader> opener) {
      this.reader = reader;
      this.opener = opener;
    }

    synchronized Frame read(int index) {
      if (reader == null) {
        reader = opener.get();
      }
      return reader.read(index);
    }

    synchronized void release() {
      if (reader != null) {
        reader.close();
        reader = null;
      }
    }
  }

  /** Takes over {@code reader}; {@code opener} gives another like it. */
  public FileStack(FrameReader reader, Supplier<? extends FrameReader> opener) {
    this(reader.count(), new SharedPlanes(reader, opener));
  }

  private FileStack(int count, SharedPlanes planes) {
    super(count, index -> Processors.toProcessor(planes.read(index)));
    this.planes = planes;
    CLEANER.register(this, planes::release);
  }

  /** A plane as it was decoded, with the depth and size that display may have lost. */
  Frame frame(int index) {
    return planes.read(index);
  }

  public boolean hasDeepColour() {
    return getBitDepth() == 24 && frame(0) instanceof FloatFrame;
  }

  /** Closes the file and frees its decoder. */
  public void release() {
    planes.release();
  }
}

package org.likeness.io.table;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.RandomAccessFile;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.likeness.task.LikenessException;
import org.likeness.task.Task;

/**
 * A CSV that grows as a job goes on, which one job at a time may hold. It is never in memory whole.
 *
 * <p>All reading and writing goes through one handle, since closing another would end the lock.
 */
public final class TableFile implements AutoCloseable {
  private static final Duration POLL = Duration.ofMillis(100);
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final Path file;
  private final List<String> header;
  private final RandomAccessFile handle;

  /** Opens or makes the file. What it holds stays as it is. */
  public TableFile(Path file, List<String> header) {
    this.file = file;
    this.header = header;
    try {
      Path folder = file.toAbsolutePath().resolveSibling(".");
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder.normalize());
      }
      handle = new RandomAccessFile(file.toFile(), "rw");
    } catch (IOException e) {
      throw CsvWriter.unwritable(file, e);
    }
  }

  /** Takes the file for this job, unless another has it. The system frees it if the job dies. */
  public boolean tryLock() {
    try {
      // Far past the rows, which Windows would otherwise keep everyone from reading.
      if (handle.getChannel().tryLock(Long.MAX_VALUE - 1, 1, false) == null) {
        return false;
      }
      if (handle.length() == 0) {
        clear();
      }
      return true;
    } catch (OverlappingFileLockException e) {
      return false;
    } catch (IOException e) {
      throw CsvWriter.unwritable(file, e);
    }
  }

  /** Waits until the file is this job's. */
  public void lock(Task task) {
    if (!tryLock()) {
      task.note("Waiting for another run that is writing " + file + ".");
      while (!tryLock()) {
        task.checkCancelled();
        LockSupport.parkNanos(POLL.toNanos());
      }
    }
  }

  /** Leaves only the header. */
  public void clear() {
    try {
      handle.setLength(0);
    } catch (IOException e) {
      throw CsvWriter.unwritable(file, e);
    }
    add(List.of(header));
  }

  /** Adds rows at the end, with a single write. */
  public void add(List<? extends List<?>> rows) {
    try {
      handle.seek(handle.length());
      handle.write(CsvWriter.bytes(rows));
    } catch (IOException e) {
      throw CsvWriter.unwritable(file, e);
    }
  }

  /** Whether it starts with this job's header. A spreadsheet may have saved it since. */
  public boolean hasHeader() {
    String wanted = CsvWriter.line(header);
    try {
      byte[] start = fromStart().readNBytes(2 * wanted.getBytes(StandardCharsets.UTF_8).length + 2);
      return new String(start, StandardCharsets.UTF_8)
          .replace(BYTE_ORDER_MARK, "")
          .replace("\r\n", "\n")
          .startsWith(wanted);
    } catch (IOException e) {
      throw CsvWriter.unwritable(file, e);
    }
  }

  /** Hands on each row in turn. A last row that an interruption cut off is dropped first. */
  public void read(Consumer<SavedRow> reader) {
    if (!hasHeader()) {
      throw new LikenessException(
          file
              + " has other columns or separators than this job writes, so it cannot be continued. Give another output.");
    }
    try {
      handle.setLength(endOfLastRow(fromStart()));
      Reader text = new InputStreamReader(fromStart(), StandardCharsets.UTF_8);
      Iterator<CSVRecord> rows = CSVFormat.DEFAULT.parse(text).iterator();
      rows.next();
      rows.forEachRemaining(
          row -> {
            if (!row.stream().allMatch(String::isBlank)) {
              reader.accept(new SavedRow(file, header, row));
            }
          });
    } catch (IOException | UncheckedIOException e) {
      throw new LikenessException(
          file + " cannot be continued (" + e.getMessage() + "). Give another output.", e);
    }
  }

  /** Returns once the rows are on the disk. */
  @Override
  public void close() {
    try (handle) {
      handle.getFD().sync();
    } catch (IOException e) {
      throw CsvWriter.unwritable(file, e);
    }
  }

  private InputStream fromStart() throws IOException {
    handle.seek(0);
    return new BufferedInputStream(new FileInputStream(handle.getFD()));
  }

  private static long endOfLastRow(InputStream table) throws IOException {
    long end = 0;
    long place = 0;
    boolean quoted = false;
    byte[] block = new byte[1 << 16];
    for (int length = table.read(block); length > 0; length = table.read(block)) {
      for (int i = 0; i < length; i++) {
        place++;
        quoted ^= block[i] == '"';
        end = block[i] == '\n' && !quoted ? place : end;
      }
    }
    return end;
  }
}

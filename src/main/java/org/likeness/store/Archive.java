package org.likeness.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.likeness.task.AtomicFile;
import org.likeness.task.LikenessException;
import org.likeness.task.Limits;
import org.likeness.task.Text;
import org.likeness.task.UsageException;

/**
 * A kind of Likeness file: a ZIP of a JSON manifest and little-endian arrays. Reading checks sizes,
 * checksums and the format version first, and creates no type but the manifest's own records.
 *
 * @param kind what users call the file, such as "recognizer"
 * @param version the format that is written, and the newest that is read
 * @param migrations one for each older format
 * @param <M> the record that is the manifest's {@code content}
 */
public record Archive<M>(
    String kind, int version, Class<M> manifestType, List<Migration<?, M>> migrations) {
  private static final String MANIFEST = "manifest.json";
  private static final int MOST_ENTRIES = 10_000;
  public static final long LARGEST_ENTRY = Integer.MAX_VALUE - 8;

  /** The bytes as read, and the arrays that are made from them. */
  private static final int COPIES_IN_MEMORY = 2;

  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
          .enable(
              DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
              DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
          .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
          .serializationInclusion(JsonInclude.Include.NON_NULL)
          .build();

  /** Refuses to have a Likeness file replaced by anything but one of its own {@code kind}. */
  public static void checkReplaceable(Path file, String kind) {
    String present = Files.isRegularFile(file) ? kindOf(file) : "";
    if (!present.isEmpty() && !present.equals(kind)) {
      throw new UsageException(
          Text.format("%s holds a %s, which would be lost. Choose another output.", file, present));
    }
  }

  /** Whether a file says that it is of this kind. */
  public boolean isKindOf(Path file) {
    return kindOf(file).equals(kind);
  }

  /** Empty for a file that is none of ours, or is damaged past telling. */
  private static String kindOf(Path file) {
    try (ZipFile zip = new ZipFile(file.toFile())) {
      ZipEntry manifest = zip.getEntry(MANIFEST);
      return manifest == null
          ? ""
          : JSON.readTree(zip.getInputStream(manifest)).path("kind").asText();
    } catch (IOException e) {
      return "";
    }
  }

  /** Writes the file whole or not at all. */
  public void write(Path file, M manifest, ArrayStore arrays) {
    checkReplaceable(file, kind);
    record Envelope(String kind, int format, Object content) {}
    AtomicFile.write(
        file,
        out -> {
          try (ZipOutputStream zip = new ZipOutputStream(out)) {
            store(
                zip,
                MANIFEST,
                JSON.writerWithDefaultPrettyPrinter()
                    .writeValueAsBytes(new Envelope(kind, version, manifest)));
            for (Map.Entry<String, byte[]> array : arrays.entries().entrySet()) {
              store(zip, array.getKey(), array.getValue());
            }
          }
        });
  }

  /**
   * Reads the file, and hands its parts to {@code assemble}. Any fault in them that makes that
   * throw is reported as damage to the file.
   */
  public <T> T read(Path file, BiFunction<M, ArrayStore, T> assemble) {
    if (!Files.isRegularFile(file)) {
      throw new LikenessException(
          Text.format("There is no %s file at %s. Check the path.", kind, file));
    }
    try (ZipFile zip = new ZipFile(file.toFile())) {
      checkSizes(file, zip);
      Map<String, byte[]> entries = new HashMap<>();
      for (ZipEntry entry : Collections.list(zip.entries())) {
        entries.put(entry.getName(), load(zip, entry));
      }
      byte[] manifest = entries.remove(MANIFEST);
      if (manifest == null) {
        throw new ZipException("it has no manifest");
      }
      ArrayStore arrays = new ArrayStore(entries);
      return assemble.apply(parse(file, manifest, arrays), arrays);
    } catch (LikenessException e) {
      throw e instanceof UsageException ? damaged(file, e.getMessage(), e) : e;
    } catch (JacksonException e) {
      throw damaged(file, "its manifest is not valid", e);
    } catch (IOException | IllegalArgumentException e) {
      throw damaged(file, e.getMessage(), e);
    } catch (RuntimeException e) {
      throw damaged(file, "its parts do not fit together", e);
    }
  }

  private M parse(Path file, byte[] manifest, ArrayStore arrays) throws IOException {
    JsonNode envelope = JSON.readTree(manifest);
    int format = envelope.path("format").asInt();
    if (format > version) {
      throw new LikenessException(
          Text.format(
              "%s has format %d, from a newer Likeness; this one reads up to format %d. Update Likeness.",
              file, format, version));
    }
    if (format < 1 || !envelope.path("kind").isTextual()) {
      throw new ZipException("its manifest names no format");
    }
    if (!envelope.path("kind").asText().equals(kind)) {
      throw new LikenessException(
          Text.format(
              "%s holds a %s, not a %s. Choose a %3$s file.",
              file, envelope.path("kind").asText(), kind));
    }
    JsonNode content = envelope.required("content");
    for (Migration<?, M> migration : migrations) {
      if (migration.format() == format) {
        return upgrade(content, migration, arrays);
      }
    }
    return JSON.treeToValue(content, manifestType);
  }

  private <O> M upgrade(JsonNode content, Migration<O, M> migration, ArrayStore arrays)
      throws IOException {
    return migration.upgrade().apply(JSON.treeToValue(content, migration.manifestType()), arrays);
  }

  private static void checkSizes(Path file, ZipFile zip) throws ZipException {
    if (zip.size() > MOST_ENTRIES
        || zip.stream().anyMatch(entry -> entry.getSize() < 0 || entry.getSize() > LARGEST_ENTRY)) {
      throw new ZipException("its entries are too many or too large");
    }
    Limits.checkMemory(
        "Opening " + file,
        COPIES_IN_MEMORY * zip.stream().mapToDouble(ZipEntry::getSize).sum(),
        "Train it with fewer frames or a smaller size.");
  }

  private static byte[] load(ZipFile zip, ZipEntry entry) throws IOException {
    try (InputStream in = zip.getInputStream(entry)) {
      byte[] bytes = new byte[(int) entry.getSize()];
      if (in.readNBytes(bytes, 0, bytes.length) < bytes.length
          || checksum(bytes) != entry.getCrc()) {
        throw new ZipException(entry.getName() + " fails its checksum");
      }
      return bytes;
    }
  }

  /** Descriptors hardly compress, and inflating them would be most of the time of opening. */
  private static void store(ZipOutputStream zip, String name, byte[] bytes) throws IOException {
    ZipEntry entry = new ZipEntry(name);
    entry.setMethod(ZipEntry.STORED);
    entry.setSize(bytes.length);
    entry.setCrc(checksum(bytes));
    zip.putNextEntry(entry);
    zip.write(bytes);
  }

  private static long checksum(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes);
    return crc.getValue();
  }

  private LikenessException damaged(Path file, @Nullable String cause, Exception fault) {
    return new LikenessException(
        Text.format(
            "%s is damaged, or is no Likeness %s (%s). Restore a copy, or make it again.",
            file, kind, cause),
        fault);
  }
}

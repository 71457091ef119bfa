package org.likeness.network;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/** A user's ONNX file, known by its SHA-256 checksum. */
public final class NetworkFile {
  /** ONNX's own limit for one file, which is also that of a Java array. */
  private static final long MOST_BYTES = Integer.MAX_VALUE - 8;

  private static final String REMEDY =
      "Give a network that takes one picture and gives features, exported as a single .onnx file"
          + " with standard operators.";

  /** Each step of a job asks for the same file, which is slow to load. */
  private static @Nullable NetworkFile latest;

  private final Path path;
  private final String sha256;
  private final Network network;

  private NetworkFile(Path path, String sha256) {
    this.path = path;
    this.sha256 = sha256;
    this.network = new Network(path.toString(), REMEDY, this::read);
  }

  /** Reads the file for its checksum. The network in it loads at first use. */
  public static synchronized NetworkFile of(Path path) {
    if (!Files.isRegularFile(path)) {
      throw new LikenessException(
          Text.format("There is no network file %s. Give the path of an .onnx file.", path));
    }
    MessageDigest digest = digest();
    try (InputStream in = new DigestInputStream(Files.newInputStream(path), digest)) {
      if (Files.size(path) > MOST_BYTES) {
        throw new LikenessException(
            Text.format("The network %s is over the limit of 2 GB. Give a smaller one.", path));
      }
      in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      throw new LikenessException(
          Text.format("The network %s could not be read. Check that you may read it.", path), e);
    }
    String sha256 = HexFormat.of().formatHex(digest.digest());
    if (latest == null || !latest.path.equals(path) || !latest.sha256.equals(sha256)) {
      latest = new NetworkFile(path, sha256);
    }
    return latest;
  }

  /** In lower-case hexadecimal digits. */
  public String sha256() {
    return sha256;
  }

  Network network() {
    return network;
  }

  private byte[] read() throws IOException {
    byte[] bytes = Files.readAllBytes(path);
    if (!HexFormat.of().formatHex(digest().digest(bytes)).equals(sha256)) {
      throw new IOException("it changed while in use");
    }
    OnnxBytes.prepare(bytes);
    return bytes;
  }

  private static MessageDigest digest() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}

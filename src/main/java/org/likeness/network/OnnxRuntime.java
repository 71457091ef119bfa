package org.likeness.network;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import java.io.File;
import java.io.IOException;
import java.lang.ref.Cleaner;
import org.bytedeco.javacpp.Loader;
import org.jspecify.annotations.Nullable;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/** Starts ONNX Runtime, and opens models in it. */
final class OnnxRuntime {
  private static final String LIBRARY_FOLDER = "onnxruntime.native.path";
  private static final Cleaner CLEANER = Cleaner.create();

  private static @Nullable OrtEnvironment environment;

  private OnnxRuntime() {}

  /**
   * A session that lasts as long as {@code owner} does. Jobs are shared out by picture, so it has
   * no threads of its own.
   */
  static OrtSession open(byte[] model, Object owner) throws OrtException {
    OrtEnvironment started = environment();
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      options.setIntraOpNumThreads(1);
      options.setSessionLogLevel(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
      OrtSession session = started.createSession(model, options);
      CLEANER.register(owner, () -> close(session));
      return session;
    }
  }

  /** An exception's message, without the runtime's error code and the place in its source. */
  static String reason(Exception e) {
    return String.valueOf(e.getMessage())
        .replaceFirst("^Error code - \\w+ - message: ", "")
        .replaceAll("\\S+\\.(h|cc):\\d+ [^(]*\\([^)]*\\) ", "")
        .replaceAll("\\s+", " ")
        .strip();
  }

  private static void close(OrtSession session) {
    try {
      session.close();
    } catch (OrtException e) {
      throw new IllegalStateException(e);
    }
  }

  static synchronized OrtEnvironment environment() {
    if (environment == null) {
      try {
        System.setProperty(LIBRARY_FOLDER, unpackLibraries());
        environment = OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
        environment.setTelemetry(false);
      } catch (IOException | OrtException | LinkageError e) {
        throw new LikenessException(
            Text.format(
                "Networks need ONNX Runtime, which did not load (%s). Install the release of"
                    + " Likeness for this platform.",
                e),
            e);
      } finally {
        // Another plugin may load another version.
        System.clearProperty(LIBRARY_FOLDER);
      }
    }
    return environment;
  }

  /** Left to itself, the runtime unpacks them at every start. JavaCPP's cache does so once. */
  private static String unpackLibraries() throws IOException {
    String platform =
        Loader.Detector.getPlatform()
            .replace("windows", "win")
            .replace("macosx", "osx")
            .replace("x86_64", "x64")
            .replace("arm64", "aarch64");
    String folder = "/ai/onnxruntime/native/" + platform + "/";
    Loader.cacheResource(OrtEnvironment.class, folder + System.mapLibraryName("onnxruntime"));
    File binding =
        Loader.cacheResource(
            OrtEnvironment.class, folder + System.mapLibraryName("onnxruntime4j_jni"));
    if (binding == null) {
      throw new IOException("there is none for " + platform);
    }
    return binding.getParent();
  }
}

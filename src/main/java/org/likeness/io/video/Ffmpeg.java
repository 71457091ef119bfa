package org.likeness.io.video;

import static org.bytedeco.ffmpeg.global.avutil.AV_LOG_QUIET;
import static org.bytedeco.ffmpeg.global.avutil.av_log_set_level;
import static org.bytedeco.ffmpeg.global.avutil.av_strerror;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.likeness.io.file.Faults;
import org.likeness.task.LikenessException;

/** What all calls into FFmpeg share. */
final class Ffmpeg {
  private static final int MESSAGE_BYTES = 128;

  private Ffmpeg() {}

  /** Faults are reported by exception, so FFmpeg's own remarks on stderr would only confuse. */
  static void silence() {
    av_log_set_level(AV_LOG_QUIET);
  }

  /** Runs a decoding that is the first to call FFmpeg for a file. */
  static <T> T needed(Path file, Faults.Decoding<T> decoding) throws IOException {
    try {
      return decoding.run();
    } catch (LinkageError e) {
      throw new LikenessException(
          file
              + " needs FFmpeg, whose libraries could not be loaded. Install Likeness's release for this system, or convert the file to TIFF.",
          e);
    }
  }

  /** Passes on a result, unless it is one of the negative error codes. */
  static int check(int result) throws IOException {
    if (result < 0) {
      byte[] message = new byte[MESSAGE_BYTES];
      av_strerror(result, message, message.length);
      throw new IOException(new String(message, StandardCharsets.US_ASCII).trim());
    }
    return result;
  }
}

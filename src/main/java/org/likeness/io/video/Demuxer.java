package org.likeness.io.video;

import static org.bytedeco.ffmpeg.global.avcodec.AVDISCARD_ALL;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avformat.av_find_best_stream;
import static org.bytedeco.ffmpeg.global.avformat.av_read_frame;
import static org.bytedeco.ffmpeg.global.avformat.avformat_close_input;
import static org.bytedeco.ffmpeg.global.avformat.avformat_find_stream_info;
import static org.bytedeco.ffmpeg.global.avformat.avformat_open_input;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_free;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_set;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;
import org.likeness.task.LikenessException;

/** The packets of a file's video stream, in the order in which they are stored. */
final class Demuxer implements AutoCloseable {
  /**
   * Containers that hold all their data. Playlists and concatenation scripts, which name other
   * files and addresses, are not among them; MOV's external references are off by default.
   */
  private static final String CONTAINERS = "mov,matroska,avi,mpeg,mpegvideo,mpegts,gif,webp_pipe";

  private final AVFormatContext container = new AVFormatContext(null);
  private final AVPacket packet = av_packet_alloc();
  private final int stream;

  public Demuxer(Path file) throws IOException {
    try {
      open(file);
      stream = av_find_best_stream(container, AVMEDIA_TYPE_VIDEO, -1, -1, (AVCodec) null, 0);
      if (stream < 0) {
        throw new LikenessException(file + " has no video in it. Leave it out.");
      }
      for (int other = 0; other < container.nb_streams(); other++) {
        if (other != stream) {
          container.streams(other).discard(AVDISCARD_ALL);
        }
      }
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  AVStream stream() {
    return container.streams(stream);
  }

  /** AVI has no time stamps, and those that FFmpeg makes up are wrong for reordered frames. */
  boolean hasTrueTimes() {
    return stream().codecpar().video_delay() == 0
        || !container.iformat().name().getString().equals("avi");
  }

  /** The next packet, valid until the next call; null at the end. */
  @Nullable AVPacket next() throws IOException {
    do {
      av_packet_unref(packet);
      int result = av_read_frame(container, packet);
      if (result == AVERROR_EOF) {
        return null;
      }
      Ffmpeg.check(result);
    } while (packet.stream_index() != stream || packet.size() == 0);
    return packet;
  }

  @Override
  public void close() {
    av_packet_free(packet);
    avformat_close_input(container);
  }

  private void open(Path file) throws IOException {
    Ffmpeg.silence();
    AVDictionary options = new AVDictionary(null);
    // The prefix keeps a name such as "concat:a|b" from being taken for a protocol.
    try (BytePointer address =
        new BytePointer("file:" + file.toAbsolutePath(), StandardCharsets.UTF_8)) {
      av_dict_set(options, "protocol_whitelist", "file", 0);
      av_dict_set(options, "format_whitelist", CONTAINERS, 0);
      Ffmpeg.check(avformat_open_input(container, address, null, options));
    } finally {
      av_dict_free(options);
    }
    container.flags(container.flags() | AVFormatContext.AVFMT_FLAG_GENPTS);
    Ffmpeg.check(avformat_find_stream_info(container, (AVDictionary) null));
  }
}

package org.likeness.io.video;

import static org.bytedeco.ffmpeg.global.avcodec.AVDISCARD_DEFAULT;
import static org.bytedeco.ffmpeg.global.avcodec.AVDISCARD_NONREF;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_FLAG_OUTPUT_CORRUPT;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_flush_buffers;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_to_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_move_ref;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.presets.avutil.AVERROR_EAGAIN;

import java.io.IOException;
import java.nio.file.Path;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.likeness.task.Limits;

/** Decodes a video up to a wanted frame, passing over as much as it can on the way. */
final class VideoDecoder implements AutoCloseable {
  private final Path file;
  private final VideoIndex index;
  private final AVCodecContext codec = avcodec_alloc_context3(null);
  private final AVFrame incoming = av_frame_alloc();
  private final AVFrame current = av_frame_alloc();
  private Demuxer packets;
  private int nextPacket;
  private int currentFrame = -1;

  /** Takes over {@code packets}, which must be at their start. */
  VideoDecoder(Path file, VideoIndex index, Demuxer packets) throws IOException {
    this.file = file;
    this.index = index;
    this.packets = packets;
    try {
      openCodec(packets.stream().codecpar());
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  /** A decoded frame, valid until the next call. */
  AVFrame decode(int frame) throws IOException {
    if (frame < currentFrame) {
      Demuxer fresh = new Demuxer(file);
      packets.close();
      packets = fresh;
      nextPacket = 0;
      restart();
    }
    int start = index.startFor(frame);
    if (start > nextPacket) {
      // Reading packets costs little beside decoding them and, unlike seeking, is always exact.
      while (nextPacket < start && packets.next() != null) {
        nextPacket++;
      }
      restart();
    }
    while (currentFrame < frame) {
      advance(frame);
    }
    return current;
  }

  @Override
  public void close() {
    av_frame_free(incoming);
    av_frame_free(current);
    avcodec_free_context(codec);
    packets.close();
  }

  private void openCodec(AVCodecParameters parameters) throws IOException {
    AVCodec decoder = avcodec_find_decoder(parameters.codec_id());
    if (decoder == null) {
      throw new IOException(
          "there is no decoder for " + avcodec_get_name(parameters.codec_id()).getString());
    }
    Ffmpeg.check(avcodec_parameters_to_context(codec, parameters));
    if (index.isTimed()) {
      // After a jump into an open group of pictures, H.264 would withhold sound frames at the end.
      codec.flags(codec.flags() | AV_CODEC_FLAG_OUTPUT_CORRUPT);
    }
    codec.max_pixels(Limits.PIXELS);
    Ffmpeg.check(avcodec_open2(codec, decoder, (AVDictionary) null));
  }

  private void restart() {
    avcodec_flush_buffers(codec);
    currentFrame = -1;
  }

  private void advance(int wanted) throws IOException {
    int result = avcodec_receive_frame(codec, incoming);
    if (result == AVERROR_EAGAIN()) {
      feed(wanted);
    } else if (result == AVERROR_EOF) {
      throw new IOException("frame " + (wanted + 1) + " cannot be decoded");
    } else {
      Ffmpeg.check(result);
      av_frame_unref(current);
      av_frame_move_ref(current, incoming);
      currentFrame = index.isTimed() ? (int) current.pts() : currentFrame + 1;
    }
  }

  private void feed(int wanted) throws IOException {
    AVPacket packet = packets.next();
    if (packet != null) {
      int frame = index.frameOf(nextPacket++);
      if (index.isTimed()) {
        // The decoder hands a packet's time stamp on to its frame, which so arrives numbered.
        packet.pts(frame);
        codec.skip_frame(frame < wanted ? AVDISCARD_NONREF : AVDISCARD_DEFAULT);
      }
    }
    Ffmpeg.check(avcodec_send_packet(codec, packet));
  }
}

package org.likeness.io.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_H264;
import static org.bytedeco.ffmpeg.global.avcodec.AV_FIELD_PROGRESSIVE;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PICTURE_STRUCTURE_BOTTOM_FIELD;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PICTURE_STRUCTURE_FRAME;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PICTURE_STRUCTURE_TOP_FIELD;
import static org.bytedeco.ffmpeg.global.avcodec.av_parser_close;
import static org.bytedeco.ffmpeg.global.avcodec.av_parser_init;
import static org.bytedeco.ffmpeg.global.avcodec.av_parser_parse2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_to_context;

import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVCodecParserContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;
import org.jspecify.annotations.Nullable;

/** Camcorders code the even and odd lines of a frame as two H.264 pictures, each in a packet. */
final class FieldPairs implements AutoCloseable {
  private final AVCodecContext codec = avcodec_alloc_context3(null);
  private final @Nullable AVCodecParserContext parser;

  private final IntPointer parsedSize = new IntPointer(1);

  /** The field that still lacks its partner, if the last packet was one. */
  private int open = AV_PICTURE_STRUCTURE_FRAME;

  FieldPairs(AVCodecParameters video) {
    boolean mayHaveFields =
        video.codec_id() == AV_CODEC_ID_H264
            && video.field_order() != AV_FIELD_PROGRESSIVE
            && avcodec_parameters_to_context(codec, video) >= 0;
    parser =
        mayHaveFields
            ? av_parser_init(AV_CODEC_ID_H264)
                .flags(AVCodecParserContext.PARSER_FLAG_COMPLETE_FRAMES)
            : null;
  }

  /** Whether a packet completes the frame of the one before. It must see every packet, in turn. */
  boolean isSecondField(AVPacket packet) {
    if (parser == null) {
      return false;
    }
    av_parser_parse2(
        parser, codec, new BytePointer(), parsedSize, packet.data(), packet.size(), 0, 0, 0);
    int structure = parser.picture_structure();
    boolean second =
        (open == AV_PICTURE_STRUCTURE_TOP_FIELD && structure == AV_PICTURE_STRUCTURE_BOTTOM_FIELD)
            || (open == AV_PICTURE_STRUCTURE_BOTTOM_FIELD
                && structure == AV_PICTURE_STRUCTURE_TOP_FIELD);
    open = second ? AV_PICTURE_STRUCTURE_FRAME : structure;
    return second;
  }

  @Override
  public void close() {
    parsedSize.close();
    av_parser_close(parser);
    avcodec_free_context(codec);
  }
}

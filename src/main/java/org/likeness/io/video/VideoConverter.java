package org.likeness.io.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_DISPLAYMATRIX;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_side_data_get;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_JPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_TRC_ARIB_STD_B67;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_TRC_SMPTE2084;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_FLAG_PAL;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_GRAY16;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_GRAY8;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGB24;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGB48;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.avutil.av_pix_fmt_desc_get;
import static org.bytedeco.ffmpeg.global.swscale.SWS_BILINEAR;
import static org.bytedeco.ffmpeg.global.swscale.sws_freeContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_getCoefficients;
import static org.bytedeco.ffmpeg.global.swscale.sws_getContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_scale;
import static org.bytedeco.ffmpeg.global.swscale.sws_setColorspaceDetails;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVPixFmtDescriptor;
import org.bytedeco.ffmpeg.avutil.AVRational;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.IntPointer;
import org.jspecify.annotations.Nullable;
import org.likeness.image.ByteFrame;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.io.file.Faults;
import org.likeness.io.picture.Orientation;

/** Turns decoded video frames into upright grey or RGB frames with square pixels. */
final class VideoConverter implements AutoCloseable {
  private static final int UNITY = 1 << 16;
  private static final int DISPLAY_MATRIX_BYTES = 9 * Integer.BYTES;

  private final Path file;
  private final Orientation orientation;
  private final double pixelAspect;
  private final boolean keepsGrey;
  private final AVFrame converted = av_frame_alloc();
  private @Nullable SwsContext scaler;
  private List<Integer> scalerInput = List.of();

  private VideoConverter(
      Path file, Orientation orientation, double pixelAspect, boolean keepsGrey) {
    this.file = file;
    this.orientation = orientation;
    this.pixelAspect = pixelAspect;
    this.keepsGrey = keepsGrey;
  }

  /** Gives 8-bit RGB as it was coded, even of a grey picture. */
  static VideoConverter toRgb(Path file) {
    return new VideoConverter(file, Orientation.UPRIGHT, 1, false);
  }

  static VideoConverter of(Path file, AVStream stream) {
    AVRational aspect =
        stream.sample_aspect_ratio().num() > 0
            ? stream.sample_aspect_ratio()
            : stream.codecpar().sample_aspect_ratio();
    double pixelAspect =
        aspect.num() > 0 && aspect.den() > 0 ? (double) aspect.num() / aspect.den() : 1;
    return new VideoConverter(file, orientation(stream.codecpar()), pixelAspect, true);
  }

  Frame convert(AVFrame frame) throws IOException {
    List<Integer> input = List.of(frame.width(), frame.height(), frame.format(), frame.color_trc());
    if (!input.equals(scalerInput)) {
      prepare(frame);
      scalerInput = input;
    }
    Ffmpeg.check(
        sws_scale(
            scaler,
            frame.data(),
            frame.linesize(),
            0,
            frame.height(),
            converted.data(),
            converted.linesize()));
    int width = converted.width();
    int height = converted.height();
    int channels = converted.format() == AV_PIX_FMT_RGB24 ? 3 : 1;
    int stride = converted.linesize(0);
    ByteBuffer rows =
        converted
            .data(0)
            .capacity((long) stride * height)
            .asByteBuffer()
            .order(ByteOrder.nativeOrder());
    if (converted.format() == AV_PIX_FMT_RGB48) {
      return orientation.upright(
          toneMapped(rows, frame.color_trc() == AVCOL_TRC_SMPTE2084 ? ToneMap.PQ : ToneMap.HLG));
    }
    if (converted.format() == AV_PIX_FMT_GRAY16) {
      float[] plane = new float[width * height];
      for (int i = 0; i < plane.length; i++) {
        plane[i] = rows.getChar(i / width * stride + i % width * Character.BYTES);
      }
      return orientation.upright(new FloatFrame(width, height, plane));
    }
    byte[] samples = new byte[width * height * channels];
    for (int y = 0; y < height; y++) {
      rows.get(y * stride, samples, y * width * channels, width * channels);
    }
    return orientation.upright(new ByteFrame(width, height, channels, samples));
  }

  @Override
  public void close() {
    sws_freeContext(scaler);
    av_frame_free(converted);
  }

  private Frame toneMapped(ByteBuffer rows, ToneMap tones) {
    int width = converted.width();
    int height = converted.height();
    byte[] samples = new byte[3 * width * height];
    char[] row = new char[3 * width];
    for (int y = 0; y < height; y++) {
      rows.position(y * converted.linesize(0)).asCharBuffer().get(row);
      for (int i = 0; i < row.length; i += 3) {
        tones.map(row[i], row[i + 1], row[i + 2], samples, y * row.length + i);
      }
    }
    return new ByteFrame(width, height, 3, samples);
  }

  private void prepare(AVFrame frame) throws IOException {
    long width = Math.round(frame.width() * pixelAspect);
    Faults.checkSize(file, width, frame.height(), 2 * 3);
    int format = targetFormat(frame);
    scalerInput = List.of();
    av_frame_unref(converted);
    Ffmpeg.check(
        av_frame_get_buffer(converted.width((int) width).height(frame.height()).format(format), 0));
    sws_freeContext(scaler);
    scaler =
        sws_getContext(
            frame.width(),
            frame.height(),
            frame.format(),
            (int) width,
            frame.height(),
            format,
            SWS_BILINEAR,
            null,
            null,
            (DoublePointer) null);
    if (scaler == null) {
      throw new IOException("its pixel format cannot be converted");
    }
    if (format == AV_PIX_FMT_RGB24 || format == AV_PIX_FMT_RGB48) {
      IntPointer matrix = sws_getCoefficients(frame.colorspace());
      sws_setColorspaceDetails(
          scaler,
          matrix,
          frame.color_range() == AVCOL_RANGE_JPEG ? 1 : 0,
          matrix,
          1,
          0,
          UNITY,
          UNITY);
    }
  }

  private int targetFormat(AVFrame frame) {
    if (frame.color_trc() == AVCOL_TRC_SMPTE2084 || frame.color_trc() == AVCOL_TRC_ARIB_STD_B67) {
      return AV_PIX_FMT_RGB48;
    }
    AVPixFmtDescriptor source = av_pix_fmt_desc_get(frame.format());
    if (!keepsGrey || source.nb_components() > 1 || (source.flags() & AV_PIX_FMT_FLAG_PAL) != 0) {
      return AV_PIX_FMT_RGB24;
    }
    return source.comp(0).depth() > Byte.SIZE ? AV_PIX_FMT_GRAY16 : AV_PIX_FMT_GRAY8;
  }

  private static Orientation orientation(AVCodecParameters video) {
    AVPacketSideData side =
        av_packet_side_data_get(
            video.coded_side_data(), video.nb_coded_side_data(), AV_PKT_DATA_DISPLAYMATRIX);
    if (side == null || side.size() < DISPLAY_MATRIX_BYTES) {
      return Orientation.UPRIGHT;
    }
    IntPointer matrix = new IntPointer(side.data());
    return Orientation.ofMatrix(matrix.get(0), matrix.get(1), matrix.get(3), matrix.get(4));
  }
}

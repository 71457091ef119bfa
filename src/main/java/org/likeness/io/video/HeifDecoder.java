package org.likeness.io.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_AV1;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_HEVC;
import static org.bytedeco.ffmpeg.global.avcodec.AV_INPUT_BUFFER_PADDING_SIZE;
import static org.bytedeco.ffmpeg.global.avcodec.av_new_packet;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_JPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_MPEG;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_mallocz;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.BytePointer;
import org.likeness.image.ByteFrame;
import org.likeness.image.Frame;
import org.likeness.image.Size;
import org.likeness.io.file.ByteSource;
import org.likeness.io.file.Faults;
import org.likeness.io.picture.Orientation;
import org.likeness.io.video.HeifBoxes.Box;
import org.likeness.task.Limits;

/** Decodes the main picture of a HEIC or AVIF file, which phones write as a grid of tiles. */
public final class HeifDecoder {
  /** What undoes 0 to 3 quarter turns, which the file counts anticlockwise. */
  private static final List<Orientation> TURNS =
      List.of(
          Orientation.UPRIGHT,
          Orientation.NEEDS_LEFT_TURN,
          Orientation.UPSIDE_DOWN,
          Orientation.NEEDS_RIGHT_TURN);

  /** The picture, and a turned or cropped copy. */
  private static final int BYTES_PER_PIXEL = 6;

  private final ByteSource file;
  private final HeifBoxes items;
  private final long primary;

  private HeifDecoder(ByteSource file) throws IOException {
    this.file = file;
    items = new HeifBoxes(file);
    primary = items.primary();
  }

  /** The picture, upright and in 8 bits. */
  public static Frame decode(ByteSource file) throws IOException {
    return Ffmpeg.needed(file.path(), new HeifDecoder(file)::picture);
  }

  private Frame picture() throws IOException {
    Ffmpeg.silence();
    ByteBuffer extent = HeifBoxes.required(items.properties(primary), "ispe");
    Faults.checkSize(file.path(), extent.getInt(4), extent.getInt(8), BYTES_PER_PIXEL);
    Frame picture = assembled(new Size(extent.getInt(4), extent.getInt(8)));
    for (Box property : items.properties(primary)) {
      ByteBuffer content = property.content();
      picture =
          switch (property.name()) {
            case "clap" -> cropped(picture, content);
            case "irot" -> TURNS.get(content.get() & 3).upright(picture);
            case "imir" ->
                ((content.get() & 1) == 0 ? Orientation.FLIPPED : Orientation.MIRRORED)
                    .upright(picture);
            default -> picture;
          };
    }
    return picture;
  }

  private Frame assembled(Size size) throws IOException {
    boolean isGrid = items.type(primary).equals("grid");
    List<Long> tiles = isGrid ? items.tiles(primary) : List.of(primary);
    // A grid starts with a version, flags, and its rows and columns less one.
    byte[] grid = isGrid ? items.data(primary) : new byte[4];
    int rows = (grid[2] & 0xff) + 1;
    int columns = (grid[3] & 0xff) + 1;
    ByteFrame whole = new ByteFrame(size.width(), size.height(), 3, new byte[3 * size.pixels()]);
    try (VideoConverter converter = VideoConverter.toRgb(file.path())) {
      for (int i = 0; i < rows * columns; i++) {
        ByteFrame tile = (ByteFrame) tile(tiles.get(i), converter);
        if (tile.width() * columns < size.width() || tile.height() * rows < size.height()) {
          throw new IOException("its tiles do not cover it");
        }
        paste(tile, whole, i % columns * tile.width(), i / columns * tile.height());
      }
    }
    return whole;
  }

  private Frame tile(long item, VideoConverter converter) throws IOException {
    boolean isAv1 = items.type(item).equals("av01");
    ByteBuffer setup = HeifBoxes.required(items.properties(item), isAv1 ? "av1C" : "hvcC");
    byte[] data = items.data(item);
    AVCodec decoder = avcodec_find_decoder(isAv1 ? AV_CODEC_ID_AV1 : AV_CODEC_ID_HEVC);
    AVCodecContext codec = avcodec_alloc_context3(decoder);
    AVPacket packet = av_packet_alloc();
    AVFrame frame = av_frame_alloc();
    try {
      BytePointer extra = new BytePointer(av_mallocz(setup.limit() + AV_INPUT_BUFFER_PADDING_SIZE));
      codec
          .extradata(extra.put(setup.array(), setup.arrayOffset(), setup.limit()))
          .extradata_size(setup.limit());
      Ffmpeg.check(avcodec_open2(codec.max_pixels(Limits.PIXELS), decoder, (AVDictionary) null));
      Ffmpeg.check(av_new_packet(packet, data.length));
      packet.data().put(data);
      Ffmpeg.check(avcodec_send_packet(codec, packet));
      Ffmpeg.check(avcodec_send_packet(codec, null));
      Ffmpeg.check(avcodec_receive_frame(codec, frame));
      Stream.of(item, primary)
          .flatMap(owner -> items.properties(owner).stream())
          .forEach(property -> stateColours(property, frame));
      return converter.convert(frame);
    } finally {
      av_frame_free(frame);
      av_packet_free(packet);
      avcodec_free_context(codec);
    }
  }

  /** What the file says of its colours goes before what the coded picture says. */
  private static void stateColours(Box property, AVFrame frame) {
    ByteBuffer content = property.content();
    if (property.name().equals("colr") && HeifBoxes.name(content).equals("nclx")) {
      frame
          .color_primaries(content.getChar())
          .color_trc(content.getChar())
          .colorspace(content.getChar());
      frame.color_range(content.get() < 0 ? AVCOL_RANGE_JPEG : AVCOL_RANGE_MPEG);
    }
  }

  /** The box holds four fractions: width, height, and the offsets of the centre. */
  private static Frame cropped(Frame picture, ByteBuffer box) throws IOException {
    int width = (int) fraction(box);
    int height = (int) fraction(box);
    if (width > picture.width() || height > picture.height()) {
      throw new IOException("its crop is larger than its picture");
    }
    int left = (int) (fraction(box) + (picture.width() - width) / 2.0);
    int top = (int) (fraction(box) + (picture.height() - height) / 2.0);
    ByteFrame part =
        new ByteFrame(width, height, 3, new byte[3 * new Size(width, height).pixels()]);
    paste((ByteFrame) picture, part, -left, -top);
    return part;
  }

  private static double fraction(ByteBuffer box) {
    double numerator = box.getInt();
    return numerator / box.getInt();
  }

  private static void paste(ByteFrame from, ByteFrame to, int left, int top) {
    int start = Math.max(0, left);
    int count = Math.min(to.width(), left + from.width()) - start;
    for (int y = Math.max(0, top);
        count > 0 && y < Math.min(to.height(), top + from.height());
        y++) {
      System.arraycopy(
          from.samples(),
          3 * ((y - top) * from.width() + start - left),
          to.samples(),
          3 * (y * to.width() + start),
          3 * count);
    }
  }
}

package org.likeness.io.video;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.likeness.io.file.ByteSource;

/**
 * The items of a HEIF file (ISO/IEC 23008-12), such as a phone's photo and its tiles. The FFmpeg
 * that Fiji has can decode them, but not find them.
 */
final class HeifBoxes {
  private static final int HEADER = 8;
  private static final int VERSION_AND_FLAGS = 4;
  private static final int IN_ITEM_DATA = 1;

  /** A box's name, and what follows its header. */
  record Box(String name, ByteBuffer bytes) {
    /** The content, to be read from its start. */
    ByteBuffer content() {
      return bytes.slice();
    }
  }

  private final ByteSource file;
  private final List<Box> meta;
  private final Map<Long, String> types = new HashMap<>();
  private final Map<Long, List<Box>> properties = new HashMap<>();
  private final Map<Long, List<ByteBuffer>> extents = new HashMap<>();

  HeifBoxes(ByteSource file) throws IOException {
    this.file = file;
    meta = boxes(required(boxes(file.read(0, file.size())), "meta").position(VERSION_AND_FLAGS));
    ByteBuffer infos = required(meta, "iinf");
    for (Box entry : boxes(infos.position(VERSION_AND_FLAGS + (infos.get(0) == 0 ? 2 : 4)))) {
      ByteBuffer info = entry.content().position(VERSION_AND_FLAGS);
      long item = number(info, info.get(0) < 3 ? 2 : 4);
      types.put(item, name(info.position(info.position() + 2)));
    }
    readProperties(boxes(required(meta, "iprp")));
    readLocations(required(meta, "iloc"));
  }

  /** The item that is the picture. */
  long primary() throws IOException {
    ByteBuffer box = required(meta, "pitm").position(VERSION_AND_FLAGS);
    return number(box, box.get(0) == 0 ? 2 : 4);
  }

  String type(long item) {
    return types.getOrDefault(item, "");
  }

  /** In the order in which they apply. */
  List<Box> properties(long item) {
    return properties.getOrDefault(item, List.of());
  }

  /** The items that a grid is made of, row by row. */
  List<Long> tiles(long grid) throws IOException {
    ByteBuffer references = required(meta, "iref");
    int width = references.get(0) == 0 ? 2 : 4;
    List<Long> tiles = new ArrayList<>();
    for (Box box : boxes(references.position(VERSION_AND_FLAGS))) {
      ByteBuffer reference = box.content();
      if (box.name().equals("dimg") && number(reference, width) == grid) {
        for (long left = number(reference, 2); left > 0; left--) {
          tiles.add(number(reference, width));
        }
      }
    }
    return tiles;
  }

  byte[] data(long item) throws IOException {
    ByteArrayOutputStream data = new ByteArrayOutputStream();
    for (ByteBuffer extent : extents.getOrDefault(item, List.of())) {
      data.write(extent.array(), extent.arrayOffset(), extent.limit());
      file.require(0, data.size());
    }
    return data.toByteArray();
  }

  static Optional<ByteBuffer> find(List<Box> boxes, String name) {
    return boxes.stream().filter(box -> box.name().equals(name)).findFirst().map(Box::content);
  }

  static ByteBuffer required(List<Box> boxes, String name) throws IOException {
    return find(boxes, name).orElseThrow(() -> new IOException("it has no " + name + " box"));
  }

  /** The next unsigned number of so many bytes. */
  static long number(ByteBuffer buffer, int bytes) {
    long value = 0;
    for (int i = 0; i < bytes; i++) {
      value = (value << Byte.SIZE) | (buffer.get() & 0xff);
    }
    return value;
  }

  static String name(ByteBuffer buffer) {
    byte[] name = new byte[4];
    buffer.get(name);
    return new String(name, StandardCharsets.ISO_8859_1);
  }

  private void readProperties(List<Box> holders) throws IOException {
    List<Box> all = boxes(required(holders, "ipco"));
    ByteBuffer lists = required(holders, "ipma").position(VERSION_AND_FLAGS);
    int width = 1 + (lists.get(3) & 1);
    for (long items = number(lists, 4); items > 0; items--) {
      List<Box> own =
          properties.computeIfAbsent(
              number(lists, lists.get(0) == 0 ? 2 : 4), item -> new ArrayList<>());
      for (long left = number(lists, 1); left > 0; left--) {
        // The highest bit says whether the property is essential, and 0 stands for none.
        int index = (int) number(lists, width) & (width == 1 ? 0x7f : 0x7fff);
        if (index > 0) {
          own.add(all.get(index - 1));
        }
      }
    }
  }

  private void readLocations(ByteBuffer box) throws IOException {
    int version = box.get(0);
    int widths = (int) number(box.position(VERSION_AND_FLAGS), 2);
    int itemWidth = version < 2 ? 2 : 4;
    ByteBuffer whole = file.read(0, file.size());
    for (long items = number(box, itemWidth); items > 0; items--) {
      List<ByteBuffer> own =
          extents.computeIfAbsent(number(box, itemWidth), item -> new ArrayList<>());
      ByteBuffer from =
          version > 0 && (number(box, 2) & 15) == IN_ITEM_DATA ? required(meta, "idat") : whole;
      long base = number(box.position(box.position() + 2), (widths >> 4) & 15);
      for (long left = number(box, 2); left > 0; left--) {
        box.position(box.position() + (version > 0 ? widths & 15 : 0));
        long start = base + number(box, widths >> 12);
        long length = number(box, (widths >> 8) & 15);
        file.require(start, length);
        own.add(from.slice((int) start, (int) (length == 0 ? from.limit() - start : length)));
      }
    }
  }

  /** Stops at a length that is no box's: some phones append data of their own. */
  private static List<Box> boxes(ByteBuffer buffer) {
    List<Box> boxes = new ArrayList<>();
    while (buffer.remaining() >= HEADER) {
      long length = number(buffer, 4);
      String name = name(buffer);
      length = length == 1 ? number(buffer, 8) - 2 * HEADER : length - HEADER;
      if (length < 0 || length > buffer.remaining()) {
        break;
      }
      boxes.add(new Box(name, buffer.slice(buffer.position(), (int) length)));
      buffer.position(buffer.position() + (int) length);
    }
    return boxes;
  }
}

package org.likeness.benchmark;

import java.nio.file.Path;

/** The synthetic inputs. Each is drawn from a fixed seed, once, when a job first needs it. */
enum Input {
  /** Large: the shape of the kernel paper's experiment, 3,150 sequences of 25 frames. */
  SEQUENCES("sequences"),
  /** Large: the shape of Extended Yale B, 38 people in 64 pictures. */
  STILLS("stills"),
  SPECIMENS("specimens"),
  /** 640 x 480 photos of the people to enrol. */
  PEOPLE("people"),
  /** Other photos of those people, and of twice as many strangers. */
  PHOTOS("photos"),
  PHOTO("photo.jpg"),
  /** One portrait of each of up to 1,000 people. */
  CROWD("crowd"),
  NEWCOMER("newcomer"),
  VIDEO("video.mp4"),
  /** Large: 100 slices of 1024 x 1024. */
  STACK("stack.tif"),
  /** Large: 4096 x 4096. */
  FIELD("field.tif"),
  /** Examples of what is in the field. */
  CELLS("cells.tif"),
  /** A field of two channels with its label image and classes, to learn small from large. */
  TAUGHT_NUCLEI("taught-nuclei"),
  /** Large: another, of 5,041 nuclei. */
  NUCLEI("nuclei");

  private final String name;

  Input(String name) {
    this.name = name;
  }

  String fileName() {
    return name;
  }

  void draw(Path path, Scale scale) {
    switch (this) {
      case SEQUENCES ->
          Portraits.sequences(path, scale.of(12, 25), scale.of(3, 6), scale.of(3, 21));
      case STILLS -> Portraits.stills(path, scale.of(5, 38), scale.of(24, 64));
      case SPECIMENS -> Micrographs.specimens(path, scale.of(3, 10), scale.of(10, 40));
      case PEOPLE -> Portraits.photos(path, 0, scale.of(3, 10), 3, 0);
      case PHOTOS -> Portraits.photos(path, 0, scale.of(9, 30), scale.of(2, 15), 1);
      case PHOTO -> Portraits.photo(path, 0, 1, 0);
      case CROWD -> Portraits.crowd(path, scale.of(10, 1000));
      case NEWCOMER -> Portraits.photos(path, 1000, 1, 3, 0);
      case VIDEO -> Portraits.video(path, scale.of(2, 60));
      case STACK -> Micrographs.stack(path, scale.of(256, 1024), scale.of(5, 100));
      case FIELD -> Micrographs.field(path, scale.of(512, 4096));
      case TAUGHT_NUCLEI -> Micrographs.nuclei(path, 4);
      case NUCLEI -> Micrographs.nuclei(path, scale.of(15, 71));
      case CELLS -> Micrographs.cells(path, scale.of(30, 200));
    }
  }
}

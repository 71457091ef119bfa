package org.likeness.command;

import ij.IJ;
import ij.ImagePlus;
import ij.process.ColorProcessor;
import java.io.File;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.enrol.Enrolment;
import org.likeness.io.picture.ImageWriter;
import org.likeness.recognizer.Crop;
import org.likeness.recognizer.Recognizer;
import org.likeness.recognizer.Summary;
import org.likeness.recognizer.Update;
import org.likeness.show.ContactSheet;

/** What Train Recognizer and Update Recognizer tell the user. */
final class TrainingReport {
  private static final String TITLE = "Enrolled";

  private TrainingReport() {}

  static void show(Host host, Recognizer recognizer, Enrolment enrolment, @Nullable File sheet) {
    show(host, recognizer, enrolment, List.of(), sheet);
  }

  static void show(Host host, Update update, @Nullable File sheet) {
    show(host, update.recognizer(), update.enrolment(), update.changes(), sheet);
  }

  /** The sheet comes first, so that its window does not cover the log. */
  private static void show(
      Host host,
      Recognizer recognizer,
      Enrolment enrolment,
      List<String> changes,
      @Nullable File sheet) {
    showSheet(host, recognizer, enrolment, sheet);
    enrolment.report().forEach(host::note);
    changes.forEach(host::note);
    Summary.of(recognizer).forEach(host::note);
  }

  /** The sheet shows faces, so it is written to disk only where the user asks for it. */
  private static void showSheet(
      Host host, Recognizer recognizer, Enrolment enrolment, @Nullable File sheet) {
    if (sheet != null) {
      ImageWriter.writePng(sheet.toPath(), contactSheet(enrolment).getBufferedImage());
    } else if (recognizer.pipeline().cropping().crop() == Crop.FACES
        && !enrolment.entries().isEmpty()) {
      // A new window would become a macro's current image.
      if (host.hasDisplay() && !IJ.isMacro()) {
        host.show(new ImagePlus(TITLE, contactSheet(enrolment)));
      } else if (!enrolment.report().isEmpty()) {
        host.note("To see which faces were enrolled, give sheet the name of a PNG.");
      }
    }
  }

  private static ColorProcessor contactSheet(Enrolment enrolment) {
    return ContactSheet.of(TITLE, enrolment.entries().stream().map(TrainingReport::tile).toList());
  }

  private static ContactSheet.Tile tile(Enrolment.Entry entry) {
    String name = entry.example().name();
    return new ContactSheet.Tile(
        entry.subject().thumbnail(),
        entry.example().label(),
        name.substring(name.lastIndexOf('/') + 1),
        !entry.isEnrolled());
  }
}

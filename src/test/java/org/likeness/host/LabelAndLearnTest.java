package org.likeness.host;

import static org.assertj.core.api.Assertions.assertThat;

import ij.IJ;
import ij.ImagePlus;
import ij.WindowManager;
import ij.gui.Roi;
import ij.measure.ResultsTable;
import java.awt.EventQueue;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.WindowEvent;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JOptionPane;
import javax.swing.JProgressBar;
import javax.swing.JTextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.io.Images;
import org.likeness.io.marks.LabelImage;
import org.likeness.io.table.CsvTable;
import org.likeness.recognizer.Recognizer;
import org.likeness.testing.Cli;

/** Works the real window, in a real ImageJ on a virtual screen. */
class LabelAndLearnTest {
  private static final Path FIELD = Path.of("test-images/field").toAbsolutePath();

  @TempDir Path folder;

  @Test
  void labelsSurviveACrashAndGiveAModelCountsAndAMacro() throws Exception {
    try (Xvfb screen = Xvfb.start()) {
      Jvm imageJ = new Jvm(folder).on(screen);
      Cli first = imageJ.run(UpToACrash.class, FIELD);
      assertThat(first.exitCode()).as(first.err()).isZero();
      Cli second = imageJ.run(AfterTheCrash.class, FIELD);
      assertThat(second.exitCode()).as(second.err()).isZero();
      assertThat(first.err() + second.err()).doesNotContain("Exception");
    }
  }

  /** Labels by mouse and keys, and ends without closing anything. */
  static final class UpToACrash {
    public static void main(String[] arguments) {
      Person.play(
          person -> {
            Desk desk = new Desk(Path.of(arguments[0]), "field.tif", "labels.tif");
            desk.press("Label These Objects >");
            for (String kind : List.of("colony", "boat-diatom")) {
              desk.enter("new class", kind);
              for (Rectangle object : desk.objectsOf(kind).subList(0, 4)) {
                desk.click(object, MouseEvent.BUTTON1);
              }
            }
            assertThat(desk.part("accuracy", JLabel.class).getText()).isEqualTo("100%  (8 of 8)");
            desk.click(desk.objectsOf("colony").get(0), MouseEvent.BUTTON3);
            assertThat(desk.part("accuracy", JLabel.class).getText()).endsWith("of 7)");
            desk.press("Undo");
            desk.enter("new class", "other");
            JList<?> gallery = desk.part("Unsure", JList.class);
            desk.act(() -> gallery.setSelectedIndex(0));
            Object first = gallery.getSelectedValue();
            desk.type('3');
            assertThat(gallery.getSelectedValue()).isNotNull().isNotSameAs(first);
            assertThat(desk.image.getRoi().getBounds()).isEqualTo(Desk.SELECTION);
            assertThat(desk.image.getOverlay()).isNull();
            assertThat(IJ.getToolName()).isEqualTo("oval");
          });
    }
  }

  /** Goes on without the label image, and saves when it is asked to on closing. */
  static final class AfterTheCrash {
    public static void main(String[] arguments) {
      Person.play(
          person -> {
            Desk desk = new Desk(Path.of(arguments[0]), "field.tif");
            assertThat(desk.part("Continue", JButton.class).getText()).contains("9 Labels");
            desk.press("Continue");
            desk.type('1');
            desk.click(desk.objectsOf("colony").get(5), MouseEvent.BUTTON1);
            desk.part("image", JComponent.class)
                .getToolkit()
                .getSystemEventQueue()
                .postEvent(new WindowEvent(desk.frame, WindowEvent.WINDOW_CLOSING));
            JOptionPane question = Desk.await(JOptionPane.class);
            assertThat(question.getMessage()).isEqualTo("Save the model and its 10 labels?");
            EventQueue.invokeLater(() -> question.setValue("Save..."));
            JFileChooser chooser = Desk.await(JFileChooser.class);
            Path model = Path.of("my kinds.likeness").toAbsolutePath();
            EventQueue.invokeLater(
                () -> {
                  chooser.setSelectedFile(new File(model.getParent().toFile(), "my kinds"));
                  chooser.approveSelection();
                });
            Desk.until(() -> !desk.frame.isDisplayable());
            ResultsTable counts = ResultsTable.getResultsTable("Likeness counts");
            assertThat(Arrays.stream(counts.getColumn("count")).sum()).isEqualTo(62);
            assertThat(Path.of("my kinds-counts.csv"))
                .content()
                .startsWith("source,class,count\nfield.tif,colony,");
            Recognizer saved = Recognizer.load(model);
            assertThat(saved.labels()).containsExactly("boat-diatom", "colony", "other");
            Files.delete(model);
            IJ.runMacro(person.recorded());
            assertThat(Recognizer.load(model).threshold().value())
                .isEqualTo(saved.threshold().value());
          });
    }
  }

  /** The window, opened from the menu on an image with a selection and a tool of the user's. */
  private static final class Desk {
    static final Rectangle SELECTION = new Rectangle(3, 4, 20, 10);

    final ImagePlus image;
    final Window frame;
    private final Path field;

    Desk(Path field, String... files) throws Exception {
      this.field = field;
      Arrays.stream(files).forEach(file -> IJ.openImage(field.resolve(file).toString()).show());
      image = WindowManager.getImage(files[0]);
      image.setRoi(SELECTION);
      IJ.setTool("oval");
      IJ.run("Label and Learn...");
      until(() -> WindowManager.getWindow("Label and Learn") != null);
      frame = WindowManager.getWindow("Label and Learn");
      until(() -> frame.isShowing() && part("Label These Objects >", JButton.class).isEnabled());
      act(() -> {});
    }

    /** A part of a dialog, once that has opened. */
    static <T> T await(Class<T> type) throws Exception {
      Supplier<Optional<T>> shown =
          () ->
              Arrays.stream(Window.getWindows())
                  .filter(Window::isShowing)
                  .flatMap(Person::within)
                  .filter(type::isInstance)
                  .map(type::cast)
                  .findFirst();
      until(() -> shown.get().isPresent());
      return shown.get().orElseThrow();
    }

    static void until(Callable<Boolean> condition) throws Exception {
      while (true) {
        FutureTask<Boolean> met = new FutureTask<>(condition);
        EventQueue.invokeLater(met);
        if (met.get()) {
          return;
        }
        IJ.wait(20);
      }
    }

    <T> T part(String name, Class<T> type) {
      return type.cast(
          Person.within(frame)
              .filter(part -> name.equals(part.getName()))
              .findFirst()
              .orElseThrow());
    }

    /** Does something, and waits until the window has dealt with it. */
    void act(Runnable action) throws Exception {
      EventQueue.invokeAndWait(action);
      // One job may start another, so it must be idle twice.
      for (int look = 0; look < 2; look++) {
        until(() -> !part("progress", JProgressBar.class).isVisible());
      }
    }

    void press(String name) throws Exception {
      act(() -> part(name, JButton.class).doClick(0));
    }

    void enter(String name, String text) throws Exception {
      act(
          () -> {
            part(name, JTextField.class).setText(text);
            part(name, JTextField.class).postActionEvent();
          });
    }

    void type(char key) throws Exception {
      JComponent view = part("image", JComponent.class);
      act(
          () ->
              KeyboardFocusManager.getCurrentKeyboardFocusManager()
                  .redispatchEvent(
                      view,
                      new KeyEvent(view, KeyEvent.KEY_TYPED, 0, 0, KeyEvent.VK_UNDEFINED, key)));
    }

    /** Clicks the middle of a box of the image, which is fitted into the view. */
    void click(Rectangle box, int button) throws Exception {
      JComponent view = part("image", JComponent.class);
      double zoom =
          Math.min(
              (double) view.getWidth() / image.getWidth(),
              (double) view.getHeight() / image.getHeight());
      int x = (int) (view.getWidth() / 2.0 + zoom * (box.getCenterX() - image.getWidth() / 2.0));
      int y = (int) (view.getHeight() / 2.0 + zoom * (box.getCenterY() - image.getHeight() / 2.0));
      act(
          () ->
              IntStream.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)
                  .forEach(
                      id ->
                          view.dispatchEvent(
                              new MouseEvent(view, id, 0, 0, x, y, 1, false, button))));
    }

    List<Rectangle> objectsOf(String kind) {
      List<Roi> all = LabelImage.rois(Images.open(field.resolve("labels.tif")));
      return CsvTable.read(field.resolve("truth.csv"), "object", "class").rows().stream()
          .filter(row -> row.text("class").equals(kind))
          .map(row -> all.get(row.integer("object") - 1).getBounds())
          .toList();
    }
  }
}

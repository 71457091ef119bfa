package org.likeness.window;

import ij.IJ;
import ij.ImagePlus;
import ij.WindowManager;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;
import org.likeness.command.ImageJFrontend;
import org.likeness.window.canvas.ImagePane;
import org.likeness.window.find.OpenImages;
import org.likeness.window.session.Work;
import org.likeness.window.stage.Desktop;
import org.likeness.window.stage.Stage;
import org.likeness.window.stage.StageWindow;
import org.likeness.window.stage.find.FindStage;
import org.likeness.window.stage.label.LabelStage;
import org.likeness.window.widget.Widgets;

/** Label and Learn: the image between the panels of the current stage, over a status line. */
public final class LabelWindow implements StageWindow {

  private static final Dimension SIZE = new Dimension(1280, 720);
  private static final int LEFT_WIDTH = 270;

  /** Three thumbnails and a scroll bar. */
  private static final int RIGHT_WIDTH = 336;

  private final Desktop desktop;
  private final JFrame frame = new JFrame(Widgets.TITLE);
  private final JPanel body = new JPanel(new BorderLayout(2 * Widgets.GAP, Widgets.GAP));
  private final StatusBar status = new StatusBar();
  private final ImagePane pane;
  private final HeldImage held;
  private final FindStage finding;
  private @Nullable LabelStage labelling;
  private boolean refreshDue;

  private LabelWindow(Desktop desktop) {
    this.desktop = desktop;
    pane = new ImagePane(this::stage, this);
    held = new HeldImage(pane::imageChanged);
    finding = new FindStage(this, this::label);
  }

  /** Opens a window on the current image, if there is one. Call it on the event thread. */
  public static void open(Desktop desktop, @Nullable ImagePlus current) {
    new LabelWindow(desktop).start(current);
  }

  @Override
  public Desktop desktop() {
    return desktop;
  }

  @Override
  public ImagePane pane() {
    return pane;
  }

  @Override
  public void setSides(JComponent left, @Nullable JComponent right) {
    body.removeAll();
    frame.getRootPane().setDefaultButton(null);
    left.setPreferredSize(new Dimension(LEFT_WIDTH, 0));
    body.add(left, BorderLayout.WEST);
    body.add(pane);
    body.add(status, BorderLayout.SOUTH);
    if (right != null) {
      right.setPreferredSize(new Dimension(RIGHT_WIDTH, 0));
      body.add(right, BorderLayout.EAST);
    }
    body.revalidate();
    body.repaint();
    changed();
  }

  @Override
  public void say(String text) {
    status.say(text);
    changed();
  }

  @Override
  public void offerStop(@Nullable Runnable stop) {
    status.offerStop(stop);
  }

  @Override
  public void alert(Throwable cause) {
    JTextArea message = Widgets.note(desktop.explain(cause), 6);
    message.setColumns(44);
    JScrollPane scrolled = new JScrollPane(message);
    scrolled.setBorder(BorderFactory.createEmptyBorder());
    EventQueue.invokeLater(
        () ->
            JOptionPane.showMessageDialog(
                frame, scrolled, Widgets.TITLE, JOptionPane.ERROR_MESSAGE));
  }

  /** Many changes in a row are shown once. */
  @Override
  public void changed() {
    if (!refreshDue) {
      refreshDue = true;
      EventQueue.invokeLater(this::refresh);
    }
  }

  @Override
  public void progress(String stage, long done, long total) {
    status.progress(stage, done, total);
  }

  /** What goes wrong in the background interrupts nobody, and stays in the log. */
  @Override
  public void failed(Throwable cause) {
    String message = desktop.explain(cause);
    new ImageJFrontend().note(message);
    say(message);
  }

  private Stage stage() {
    return labelling == null ? finding : labelling;
  }

  private void start(@Nullable ImagePlus current) {
    body.setBorder(BorderFactory.createEmptyBorder(8, 8, Widgets.GAP, 8));
    frame.setContentPane(body);
    frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            stage().leave(frame::dispose);
          }

          @Override
          public void windowClosed(WindowEvent event) {
            close();
          }
        });
    Optional.ofNullable(IJ.getInstance())
        .ifPresent(imageJ -> frame.setIconImage(imageJ.getIconImage()));
    Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    frame.setSize(Math.min(SIZE.width, screen.width), Math.min(SIZE.height, screen.height));
    frame.setLocationRelativeTo(null);
    finding.enter();
    WindowManager.addWindow(frame);
    frame.setVisible(true);
    if (current != null) {
      finding.open(OpenImages.toLabel(current, OpenImages.all()));
    }
  }

  private void label(Work work) {
    pane.setPictures(work.pictures());
    labelling = new LabelStage(work, this, this::backToFinding);
  }

  private void backToFinding() {
    Optional.ofNullable(labelling).ifPresent(LabelStage::close);
    labelling = null;
    finding.enter();
  }

  private void refresh() {
    refreshDue = false;
    if (frame.isDisplayable()) {
      held.hold(pane.image());
      stage().refresh();
      pane.refresh();
      status.show(stage().hint(), stage().isBusy());
    }
  }

  private void close() {
    Optional.ofNullable(labelling).ifPresent(LabelStage::close);
    finding.close();
    pane.close();
    held.close();
    WindowManager.removeWindow(frame);
  }
}

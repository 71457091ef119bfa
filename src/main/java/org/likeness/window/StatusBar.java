package org.likeness.window;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import org.likeness.window.widget.Widgets;

/** What to do next or what just happened, and the progress of background work. */
@SuppressWarnings("serial")
final class StatusBar extends JPanel {
  private static final int MESSAGE_MILLIS = 10_000;

  private final JLabel line = Widgets.label(" ");
  private final JProgressBar bar = new JProgressBar(0, 1000);
  private final JButton stopButton = Widgets.button("Stop", "Stop the batch", this::stop);
  private final Timer message = new Timer(MESSAGE_MILLIS, event -> showHint());
  private @Nullable Runnable stop;
  private String hint = " ";

  StatusBar() {
    super(new BorderLayout(Widgets.GAP, 0));
    line.setName("status");
    bar.setName("progress");
    bar.setStringPainted(true);
    bar.setString("Working");
    bar.setPreferredSize(new Dimension(220, line.getPreferredSize().height + 2));
    message.setRepeats(false);
    add(line);
    add(Widgets.row(bar, stopButton), BorderLayout.EAST);
    setPreferredSize(new Dimension(0, stopButton.getPreferredSize().height));
    offerStop(null);
  }

  void show(String next, boolean busy) {
    hint = next;
    if (!message.isRunning()) {
      showHint();
    }
    bar.setVisible(busy);
    if (!busy) {
      bar.setValue(0);
      bar.setString("Working");
    }
  }

  void say(String text) {
    line.setText(text.replace('\n', ' '));
    message.restart();
  }

  void progress(String stage, long done, long total) {
    bar.setVisible(true);
    bar.setValue((int) (bar.getMaximum() * done / Math.max(1, total)));
    bar.setString(stage);
  }

  void offerStop(@Nullable Runnable action) {
    stop = action;
    stopButton.setVisible(action != null);
  }

  private void stop() {
    Optional.ofNullable(stop).ifPresent(Runnable::run);
  }

  private void showHint() {
    line.setText(hint);
  }
}

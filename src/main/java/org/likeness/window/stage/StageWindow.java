package org.likeness.window.stage;

import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import org.likeness.window.canvas.ImagePane;
import org.likeness.window.session.SessionListener;

/** The window, as its stages see it. */
public interface StageWindow extends SessionListener {
  Desktop desktop();

  ImagePane pane();

  /** Puts panels on either side of the image. */
  void setSides(JComponent left, @Nullable JComponent right);

  /** Says something in the status line, in place of the hint, for a while. */
  void say(String text);

  /** Offers to stop a long job, until it is called with null. */
  void offerStop(@Nullable Runnable stop);

  /** Reports a failure of something that the user asked for, in a dialog. */
  void alert(Throwable cause);

  /** Like this, but for failures, which are shown in a dialog. */
  default SessionListener alerting() {
    return new SessionListener() {
      @Override
      public void changed() {
        StageWindow.this.changed();
      }

      @Override
      public void progress(String stage, long done, long total) {
        StageWindow.this.progress(stage, done, total);
      }

      @Override
      public void failed(Throwable cause) {
        alert(cause);
      }
    };
  }
}

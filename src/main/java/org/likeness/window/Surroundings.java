package org.likeness.window;

import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import org.likeness.window.session.Listener;

/** The window, as its stages see it. */
interface Surroundings extends Listener {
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
  default Listener alerting() {
    return new Listener() {
      @Override
      public void changed() {
        Surroundings.this.changed();
      }

      @Override
      public void progress(String stage, long done, long total) {
        Surroundings.this.progress(stage, done, total);
      }

      @Override
      public void failed(Throwable cause) {
        alert(cause);
      }
    };
  }
}

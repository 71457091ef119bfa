package org.likeness.window.widget;

import java.awt.BorderLayout;
import java.awt.Dimension;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import org.likeness.task.Text;

/**
 * A scroll bar through pictures, slices or time points, counted from 1. It hides if there is one.
 */
@SuppressWarnings("serial")
public final class Stepper extends JPanel {
  private static final int LABEL_WIDTH = 130;

  private final String noun;
  private final JSlider slider = new JSlider(1, 1, 1);
  private final JLabel label = Widgets.label(" ");
  private boolean setting;

  /** {@code moved} hears of the user's moves alone. */
  public Stepper(String noun, Runnable moved) {
    super(new BorderLayout());
    this.noun = noun;
    label.setPreferredSize(new Dimension(LABEL_WIDTH, label.getPreferredSize().height));
    slider.setName(noun);
    slider.setFocusable(false);
    add(
        Widgets.between(
            label,
            slider,
            Widgets.row(
                Widgets.button("<", "The one before (,)", () -> move(-1)),
                Widgets.button(">", "The next (.)", () -> move(1)))));
    slider.addChangeListener(
        event -> {
          if (!setting) {
            set(value());
            moved.run();
          }
        });
    setVisible(false);
  }

  public int value() {
    return slider.getValue();
  }

  public int count() {
    return slider.getMaximum();
  }

  public void move(int by) {
    slider.setValue(value() + by);
  }

  public void set(int value) {
    reset(count(), value);
  }

  public void setCount(int count) {
    reset(count, value());
  }

  public void reset(int count, int value) {
    setting = true;
    slider.setMaximum(count);
    slider.setValue(value);
    setting = false;
    label.setText(Text.format("%s %d of %d", noun, value(), count));
    setVisible(count > 1);
  }
}

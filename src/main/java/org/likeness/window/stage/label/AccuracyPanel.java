package org.likeness.window.stage.label;

import java.awt.BorderLayout;
import java.util.stream.Collectors;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JTextArea;
import org.likeness.task.Text;
import org.likeness.threshold.Assessment;
import org.likeness.window.session.Accuracy;
import org.likeness.window.widget.Widgets;

/** The held-out accuracy, and the classes that are confused most. */
@SuppressWarnings("serial")
final class AccuracyPanel extends JPanel {
  private static final int LISTED = 3;

  private final JLabel share = Widgets.heading(" ");
  private final JTextArea details = Widgets.note("", 3 + LISTED);

  AccuracyPanel() {
    super(new BorderLayout());
    share.setName("accuracy");
    share.setFont(share.getFont().deriveFont(1.5f * share.getFont().getSize2D()));
    share.setToolTipText("Each example is judged by a model that was trained without it");
    add(
        Widgets.column(
            Widgets.GAP,
            new JSeparator(),
            Widgets.heading("Accuracy on held-out examples"),
            share,
            details));
  }

  void showNone() {
    share.setText("Not known yet");
    details.setText("Label two different objects or more in each of two classes.");
    details.setToolTipText(null);
  }

  void show(Accuracy accuracy) {
    Assessment found = accuracy.assessment();
    share.setText(
        Text.format("%.0f%%  (%d of %d)", 100 * found.accuracy(), found.right(), found.tested()));
    String range =
        Text.format(
            "Expect %.0f to %.0f%% on similar ones.",
            100 * found.interval().low(), 100 * found.interval().high());
    details.setText(
        found.confusions().stream()
            .limit(LISTED)
            .map(
                pair ->
                    Text.format(
                        "\n%d %s taken for %s",
                        pair.count(),
                        accuracy.labels().get(pair.label()),
                        accuracy.labels().get(pair.answer())))
            .collect(Collectors.joining("", range, "")));
    details.setToolTipText(accuracy.reasons().stream().findFirst().orElse(null));
  }
}

package org.likeness.window.stage.find;

import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import org.likeness.window.find.Finder;
import org.likeness.window.find.FirstLook;
import org.likeness.window.find.Pictures;
import org.likeness.window.find.ThresholdFinder;
import org.likeness.window.widget.Widgets;

/** Objects made on the spot, by a threshold and a watershed. */
final class ThresholdControls implements FinderControls {
  private static final int PERCENT = 100;

  private final JComboBox<String> channel = new JComboBox<>();
  private final JCheckBox dark = new JCheckBox("Dark objects");
  private final JSlider level = new JSlider(10, 250, PERCENT);
  private final JCheckBox watershed = new JCheckBox("Part touching objects", true);
  private final JSpinner leastArea = new JSpinner(new SpinnerNumberModel(20, 1, 1_000_000, 5));
  private final JPanel controls;

  ThresholdControls(Runnable changed) {
    channel.addActionListener(event -> changed.run());
    dark.addActionListener(event -> changed.run());
    watershed.addActionListener(event -> changed.run());
    level.addChangeListener(event -> changed.run());
    leastArea.addChangeListener(event -> changed.run());
    level.setToolTipText("It starts at Otsu's threshold, and follows the exposure of each picture");
    controls =
        Widgets.column(
            2,
            channel,
            Widgets.between(Widgets.label("Threshold"), level, null),
            Widgets.between(Widgets.label("Least area (pixels)"), leastArea, null),
            dark,
            watershed);
  }

  @Override
  public String title() {
    return "Threshold and watershed";
  }

  @Override
  public JComponent controls() {
    return controls;
  }

  @Override
  public Optional<Finder> finder() {
    return Optional.of(
        new ThresholdFinder(
            channel.getItemCount() > 1 ? channel.getSelectedIndex() + 1 : 0,
            dark.isSelected(),
            (double) level.getValue() / PERCENT,
            watershed.isSelected(),
            (Integer) leastArea.getValue()));
  }

  @Override
  public Offer prepareFor(Pictures pictures, FirstLook look) {
    channel.setModel(
        new DefaultComboBoxModel<>(
            IntStream.rangeClosed(1, look.channels())
                .mapToObj(c -> "Channel " + c)
                .toArray(String[]::new)));
    channel.setVisible(look.channels() > 1);
    dark.setSelected(look.darkObjects());
    return Offer.LISTED;
  }

  @Override
  public String hint() {
    return "Move the threshold until the objects are outlined.";
  }
}

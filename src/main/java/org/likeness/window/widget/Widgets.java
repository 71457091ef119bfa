package org.likeness.window.widget;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.awt.RenderingHints;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JViewport;
import javax.swing.KeyStroke;
import javax.swing.UIManager;
import javax.swing.ViewportLayout;
import org.jspecify.annotations.Nullable;

/** Swing parts in the window's own manner. Their colours come from the look and feel. */
public final class Widgets {
  /** That of the window and its dialogs. */
  public static final String TITLE = "Label and Learn";

  public static final int GAP = 6;

  private static final String NO_HTML = "html.disable";

  private Widgets() {}

  /** A label that shows any text as it is, even one that starts like HTML. */
  public static JLabel label(String text) {
    JLabel label = new JLabel();
    label.putClientProperty(NO_HTML, true);
    label.setText(text);
    label.setFont(label.getFont().deriveFont(Font.PLAIN));
    return label;
  }

  public static JLabel heading(String text) {
    JLabel heading = label(text);
    heading.setFont(heading.getFont().deriveFont(Font.BOLD));
    return heading;
  }

  /** Quiet text that wraps, with room for some lines. */
  public static JTextArea note(String text, int lines) {
    JTextArea note = new JTextArea(text, lines, 0);
    note.setLineWrap(true);
    note.setWrapStyleWord(true);
    note.setEditable(false);
    note.setFocusable(false);
    note.setOpaque(false);
    note.setBorder(BorderFactory.createEmptyBorder());
    note.setFont(label("").getFont());
    note.setForeground(
        mixed(UIManager.getColor("Label.foreground"), UIManager.getColor("Panel.background"), 0.2));
    return note;
  }

  /** It takes no focus, which stays with the image or the gallery. */
  public static JButton button(String text, String tip, Runnable action) {
    JButton button = new JButton(text);
    button.setName(text);
    button.setToolTipText(tip);
    button.setRequestFocusEnabled(false);
    button.addActionListener(event -> action.run());
    return button;
  }

  public static JMenuItem menuItem(String text, Runnable action) {
    JMenuItem item = new JMenuItem();
    item.putClientProperty(NO_HTML, true);
    item.setText(text);
    item.addActionListener(event -> action.run());
    return item;
  }

  /** For a list of the user's texts. */
  public static DefaultListCellRenderer plainRenderer() {
    DefaultListCellRenderer renderer = new DefaultListCellRenderer();
    renderer.putClientProperty(NO_HTML, true);
    return renderer;
  }

  public static JPanel row(JComponent... parts) {
    JPanel row = new JPanel(new GridBagLayout());
    row.setOpaque(false);
    GridBagConstraints cell = new GridBagConstraints();
    for (JComponent part : parts) {
      row.add(part, cell);
      cell.insets = new Insets(0, GAP, 0, 0);
    }
    return row;
  }

  /** Parts of full width, one below the other. */
  public static JPanel column(int gap, JComponent... parts) {
    JPanel column = new JPanel(new GridBagLayout());
    GridBagConstraints cell = new GridBagConstraints();
    cell.gridx = 0;
    cell.weightx = 1;
    cell.fill = GridBagConstraints.HORIZONTAL;
    for (JComponent part : parts) {
      column.add(part, cell);
      cell.insets = new Insets(gap, 0, 0, 0);
    }
    // Spare height goes below the parts, and not round them.
    cell.insets = new Insets(0, 0, 0, 0);
    cell.weighty = 1;
    column.add(javax.swing.Box.createGlue(), cell);
    return column;
  }

  /** A part that takes the width which those beside it leave. */
  public static JPanel between(
      @Nullable JComponent left, JComponent middle, @Nullable JComponent right) {
    return around(left, BorderLayout.WEST, middle, right, BorderLayout.EAST);
  }

  /** A part that takes the height which those above and below it leave. */
  public static JPanel stacked(
      @Nullable JComponent top, JComponent middle, @Nullable JComponent bottom) {
    return around(top, BorderLayout.NORTH, middle, bottom, BorderLayout.SOUTH);
  }

  /** A column that starts at the top, and scrolls where it is too long. */
  public static JScrollPane scrolling(JComponent column) {
    JPanel top = stacked(column, new JPanel(), null);
    JScrollPane pane =
        new JScrollPane(
            top, JScrollPane.VERTICAL_SCROLLBAR_AS_NEEDED, JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
    pane.getViewport()
        .setLayout(
            new ViewportLayout() {
              @Override
              public void layoutContainer(Container port) {
                ((JViewport) port)
                    .setViewSize(
                        new Dimension(
                            port.getWidth(),
                            Math.max(port.getHeight(), top.getPreferredSize().height)));
              }
            });
    pane.getViewport().setBackground(column.getBackground());
    pane.getVerticalScrollBar().setUnitIncrement(2 * GAP);
    pane.setBorder(BorderFactory.createEmptyBorder());
    return pane;
  }

  /** Runs an action for a key, wherever in the window the focus is, but for typing in a field. */
  public static void onKey(JComponent part, KeyStroke key, Runnable action) {
    part.registerKeyboardAction(event -> action.run(), key, JComponent.WHEN_IN_FOCUSED_WINDOW);
  }

  public static void smooth(Graphics2D canvas) {
    canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    canvas.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
  }

  /** A background that is set off a little, in a light theme or a dark one. */
  public static Color shaded(Color background) {
    return mixed(background, Color.BLACK, 0.12);
  }

  private static Color mixed(Color one, Color other, double share) {
    return new Color(
        (int) (one.getRed() + share * (other.getRed() - one.getRed())),
        (int) (one.getGreen() + share * (other.getGreen() - one.getGreen())),
        (int) (one.getBlue() + share * (other.getBlue() - one.getBlue())));
  }

  private static JPanel around(
      @Nullable JComponent first,
      String before,
      JComponent middle,
      @Nullable JComponent last,
      String after) {
    JPanel panel = new JPanel(new BorderLayout(GAP, GAP));
    panel.setOpaque(false);
    panel.add(middle);
    Optional.ofNullable(first).ifPresent(part -> panel.add(part, before));
    Optional.ofNullable(last).ifPresent(part -> panel.add(part, after));
    return panel;
  }
}

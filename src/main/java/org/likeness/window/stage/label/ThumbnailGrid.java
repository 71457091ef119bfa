package org.likeness.window.stage.label;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.SwingConstants;
import org.likeness.window.canvas.DrawnOutline;
import org.likeness.window.session.Item;
import org.likeness.window.session.Session;
import org.likeness.window.widget.Widgets;

/** Objects as a grid of thumbnails. */
final class ThumbnailGrid implements ObjectList {
  private static final int BORDER = 3;
  private static final int CAPTION = 18;

  private final JList<Item> list = new JList<>();
  private final JScrollPane pane = new JScrollPane(list);
  private final Content content;
  private final Runnable selectionChanged;
  private List<Item> shown = List.of();
  private boolean replacing;

  /**
   * What a tab shows.
   *
   * @param caption the words under an object
   */
  record Content(
      Supplier<List<Item>> items, Function<Item, String> caption, Supplier<String> explanation) {}

  ThumbnailGrid(
      Content content, Session session, Thumbnails thumbnails, Runnable selectionChanged) {
    this.content = content;
    this.selectionChanged = selectionChanged;
    list.setLayoutOrientation(JList.HORIZONTAL_WRAP);
    list.setVisibleRowCount(0);
    list.setFixedCellWidth(Thumbnails.SIDE + 2 * BORDER);
    list.setFixedCellHeight(Thumbnails.SIDE + CAPTION + 2 * BORDER);
    JLabel cell = Widgets.label("");
    cell.setOpaque(true);
    cell.setHorizontalAlignment(SwingConstants.CENTER);
    cell.setHorizontalTextPosition(SwingConstants.CENTER);
    cell.setVerticalTextPosition(SwingConstants.BOTTOM);
    cell.setIconTextGap(1);
    cell.setFont(cell.getFont().deriveFont(cell.getFont().getSize2D() - 1));
    list.setCellRenderer(
        (all, item, index, selected, focused) -> {
          cell.setText(content.caption.apply(item));
          cell.setToolTipText(
              " "
                  + cell.getText()
                  + ": object "
                  + item.id().number()
                  + " of "
                  + item.id().picture());
          cell.setIcon(
              new Tile(
                  thumbnails.of(item), LabelStage.outline(session, item, item.middle().shape())));
          cell.setBackground(selected ? list.getSelectionBackground() : list.getBackground());
          cell.setForeground(selected ? list.getSelectionForeground() : list.getForeground());
          return cell;
        });
    // A list would take typed keys for a search, and they are the classes' keys.
    Arrays.stream(list.getKeyListeners()).forEach(list::removeKeyListener);
    list.addListSelectionListener(
        event -> {
          if (!replacing) {
            selectionChanged.run();
          }
        });
  }

  int indexOf(Item item) {
    return shown.indexOf(item);
  }

  JList<Item> list() {
    return list;
  }

  @Override
  public JComponent component() {
    return pane;
  }

  @Override
  public String explanation() {
    return content.explanation.get();
  }

  @Override
  public List<Item> selected() {
    return list.getSelectedValuesList();
  }

  @Override
  public void clearSelection() {
    list.clearSelection();
  }

  /** Selected objects stay selected. Where they are gone, the one that takes their place is. */
  @Override
  public void refresh() {
    List<Item> next = content.items.get();
    if (!next.equals(shown)) {
      List<Item> before = selected();
      int first = list.getSelectedIndex();
      replacing = true;
      shown = next;
      list.setListData(next.toArray(Item[]::new));
      list.setSelectedIndices(
          before.stream().mapToInt(next::indexOf).filter(index -> index >= 0).toArray());
      replacing = false;
      if (first >= 0 && list.isSelectionEmpty()) {
        list.setSelectedIndex(Math.min(first, next.size() - 1));
        selectionChanged.run();
      }
    }
    list.repaint();
  }

  private record Tile(Optional<Thumbnails.Cut> cut, DrawnOutline drawn) implements Icon {
    @Override
    public void paintIcon(Component part, Graphics graphics, int x, int y) {
      Graphics2D canvas = (Graphics2D) graphics.create(x, y, Thumbnails.SIDE, Thumbnails.SIDE);
      Widgets.smooth(canvas);
      canvas.setColor(Color.BLACK);
      canvas.fillRect(0, 0, Thumbnails.SIDE, Thumbnails.SIDE);
      cut.ifPresent(
          ready -> {
            canvas.drawImage(ready.picture(), 0, 0, null);
            new DrawnOutline(drawn.shape(), drawn.colour(), DrawnOutline.Kind.PLAIN, "")
                .draw(canvas, ready.fromImage(), false);
          });
      canvas.setColor(drawn.colour());
      canvas.fillRect(0, Thumbnails.SIDE - BORDER, Thumbnails.SIDE, BORDER);
      canvas.dispose();
    }

    @Override
    public int getIconWidth() {
      return Thumbnails.SIDE;
    }

    @Override
    public int getIconHeight() {
      return Thumbnails.SIDE;
    }
  }
}

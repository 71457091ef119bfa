package org.likeness.window.stage.label;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.TableRowSorter;
import org.jspecify.annotations.Nullable;
import org.likeness.recognizer.Verdict;
import org.likeness.task.Text;
import org.likeness.window.session.Item;
import org.likeness.window.session.Scope;
import org.likeness.window.session.Session;

/** Every object as a row that can be sorted. */
final class ObjectTable implements ObjectList {
  private List<Item> shown = List.of();
  private List<Column> columns = List.of();
  private final Session session;
  private final Rows rows = new Rows();
  private final JTable table = new JTable(rows);
  private final JScrollPane pane = new JScrollPane(table);

  private record Column(String name, Class<?> type, Function<Item, @Nullable Object> cell) {}

  ObjectTable(Session session, Runnable selectionChanged) {
    this.session = session;
    table.setAutoCreateRowSorter(true);
    ((JComponent) table.getDefaultRenderer(String.class)).putClientProperty("html.disable", true);
    table.putClientProperty("JTable.autoStartsEdit", false);
    table.getSelectionModel().addListSelectionListener(event -> selectionChanged.run());
  }

  @Override
  public JComponent component() {
    return pane;
  }

  @Override
  public String explanation() {
    return "Click a row to see its object, or a heading to sort.";
  }

  @Override
  public List<Item> selected() {
    return Arrays.stream(table.getSelectedRows())
        .map(table::convertRowIndexToModel)
        .mapToObj(shown::get)
        .toList();
  }

  @Override
  public void clearSelection() {
    table.clearSelection();
  }

  @Override
  public void refresh() {
    List<Item> next = session.items();
    if (!next.equals(shown)) {
      table.clearSelection();
      shown = next;
      columns = columns();
      rows.fireTableStructureChanged();
      ((TableRowSorter<?>) table.getRowSorter()).setComparator(0, Text.NATURAL_ORDER);
    }
    table.repaint();
  }

  private List<Column> columns() {
    List<Column> all = new ArrayList<>();
    all.add(new Column("Object", String.class, item -> item.id().number()));
    if (session.pictures().count() > 1) {
      all.add(new Column("Picture", String.class, item -> item.id().picture()));
    }
    if (session.scope() == Scope.FRAME) {
      all.add(new Column("Slice", Integer.class, item -> item.id().frame() + 1));
    }
    all.add(new Column("Class", String.class, item -> LabelStage.className(session, item)));
    all.add(
        new Column(
            "Labelled", Boolean.class, item -> session.labelling().of(item.id()).isPresent()));
    all.add(
        new Column(
            "Probability",
            Double.class,
            item -> session.answers().verdict(item).map(Verdict::probability).orElse(null)));
    return all;
  }

  @SuppressWarnings("serial")
  private final class Rows extends AbstractTableModel {
    @Override
    public int getRowCount() {
      return shown.size();
    }

    @Override
    public int getColumnCount() {
      return columns.size();
    }

    @Override
    public String getColumnName(int column) {
      return columns.get(column).name;
    }

    @Override
    public Class<?> getColumnClass(int column) {
      return columns.get(column).type;
    }

    @Override
    public @Nullable Object getValueAt(int row, int column) {
      return columns.get(column).cell.apply(shown.get(row));
    }
  }
}

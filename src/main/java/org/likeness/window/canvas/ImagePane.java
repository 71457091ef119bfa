package org.likeness.window.canvas;

import ij.ImagePlus;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;
import org.likeness.task.LikenessException;
import org.likeness.window.find.Pictures;
import org.likeness.window.session.Item;
import org.likeness.window.session.LatestWorker;
import org.likeness.window.session.SessionListener;
import org.likeness.window.widget.Stepper;
import org.likeness.window.widget.Widgets;

/** The image, between the controls for how it looks and for which plane it shows. */
@SuppressWarnings("serial")
public final class ImagePane extends JPanel {
  private static final double GAIN_STEP = 1.03;

  private final ImageView view = new ImageView();
  private final JCheckBox outlined = new JCheckBox("Outlines", true);
  private final JCheckBox captioned = new JCheckBox("Captions");
  private final JComboBox<String> channel = new JComboBox<>();
  private final JSlider brightness = new JSlider(-40, 80, 0);
  private final Stepper page = new Stepper("Picture", this::turned);
  private final Stepper slice = new Stepper("Slice", this::turned);
  private final Stepper time = new Stepper("Time", this::turned);
  private final JLabel title = Widgets.label("");
  private final LatestWorker reading;
  private final SessionListener listener;
  private final Supplier<Marking> marking;
  private @Nullable Pictures pictures;
  private PlaneId shown = new PlaneId(0, 1, 1);
  private @Nullable Shape toReveal;
  private int looks;

  public ImagePane(Supplier<Marking> marking, SessionListener listener) {
    super(new BorderLayout(0, 2));
    this.marking = marking;
    this.listener = listener;
    reading = new LatestWorker(EventQueue::invokeLater, listener);
    ImageMouse.attach(view, gesture -> marking.get().stroked(shown, gesture));
    add(lookBar(), BorderLayout.NORTH);
    add(view);
    add(Widgets.column(0, page, slice, time), BorderLayout.SOUTH);
    Widgets.onKey(this, KeyStroke.getKeyStroke('h'), () -> outlined.doClick(0));
    Widgets.onKey(this, KeyStroke.getKeyStroke('c'), () -> captioned.doClick(0));
    Widgets.onKey(this, KeyStroke.getKeyStroke('+'), () -> zoomBy(ImageMouse.ZOOM_STEP));
    Widgets.onKey(this, KeyStroke.getKeyStroke('='), () -> zoomBy(ImageMouse.ZOOM_STEP));
    Widgets.onKey(this, KeyStroke.getKeyStroke('-'), () -> zoomBy(1 / ImageMouse.ZOOM_STEP));
    Widgets.onKey(this, KeyStroke.getKeyStroke('.'), () -> nextStepper().move(1));
    Widgets.onKey(this, KeyStroke.getKeyStroke(','), () -> nextStepper().move(-1));
  }

  /** Shows other pictures, or the same ones at the same place. */
  public void setPictures(Pictures next) {
    boolean same = pictures != null && pictures.location().equals(next.location());
    pictures = next;
    page.setCount(next.count());
    if (!same) {
      view.setPlane(null);
      page.set(1);
      slice.reset(
          next.image().map(ImagePlus::getNSlices).orElse(1),
          next.image().map(ImagePlus::getZ).orElse(1));
      time.reset(
          next.image().map(ImagePlus::getNFrames).orElse(1),
          next.image().map(ImagePlus::getT).orElse(1));
    }
    reload();
  }

  /** The open image that it shows, if it shows one. */
  public Optional<ImagePlus> image() {
    return Optional.ofNullable(pictures).flatMap(Pictures::image);
  }

  /** The plane that is in view. */
  public PlaneId place() {
    return shown;
  }

  public ShownPlane.Look look() {
    return new ShownPlane.Look(
        Math.max(0, channel.getSelectedIndex()), Math.pow(GAIN_STEP, brightness.getValue()));
  }

  /** A number that differs whenever the colours or the contrast may. */
  public int looks() {
    return looks;
  }

  /** Turns to an object, and brings it into view. */
  public void reveal(Item item) {
    if (item.page() == shown.page()
        && !reading.isBusy()
        && shown.shapes(item).findAny().isPresent()) {
      shown.shapes(item).limit(1).forEach(view::reveal);
      return;
    }
    PlaneId place = PlaneId.of(item);
    page.set(place.page() + 1);
    slice.reset(Math.max(slice.count(), place.z()), place.z());
    time.reset(Math.max(time.count(), place.t()), place.t());
    toReveal = item.middle().shape();
    reload();
  }

  /** Takes up a change that the user made in ImageJ, such as to the contrast. */
  public void imageChanged() {
    looks++;
    reload();
  }

  public void refresh() {
    view.setOutlines(marking.get().outlines(shown));
  }

  public void close() {
    reading.close();
  }

  private void turned() {
    toReveal = null;
    reload();
  }

  private void reload() {
    Pictures all = pictures;
    PlaneId wanted = new PlaneId(page.value() - 1, slice.value(), time.value());
    if (all != null) {
      title.setText(all.name(wanted.page()));
      reading.start(
          (task, reply) -> {
            try {
              ShownPlane plane =
                  all.read(wanted.page(), picture -> new ShownPlane(picture.image(), wanted));
              reply.execute(() -> arrived(wanted.page(), plane));
            } catch (LikenessException e) {
              reply.execute(() -> view.setPlane(null));
              throw e;
            }
          });
    }
  }

  private void arrived(int index, ShownPlane plane) {
    slice.setCount(plane.shape().slices());
    time.setCount(plane.shape().frames());
    int channels = plane.shape().channels();
    if (channel.getItemCount() != channels + 1) {
      channel.setModel(
          new DefaultComboBoxModel<>(
              IntStream.rangeClosed(0, channels)
                  .mapToObj(c -> c == 0 ? "All channels" : "Channel " + c)
                  .toArray(String[]::new)));
    }
    channel.setVisible(channels > 1);
    shown = new PlaneId(index, slice.value(), time.value());
    view.setPlane(plane);
    view.setLook(look());
    if (toReveal != null) {
      view.reveal(toReveal);
      toReveal = null;
    }
    marking.get().turnedTo(shown);
    refresh();
  }

  private JComponent lookBar() {
    outlined.setToolTipText("Show or hide the outlines (H)");
    captioned.setToolTipText("Show every caption, and not only those that fit (C)");
    for (JCheckBox box : List.of(outlined, captioned)) {
      box.setFocusable(false);
      box.addActionListener(event -> view.setShown(outlined.isSelected(), captioned.isSelected()));
    }
    channel.setVisible(false);
    channel.setFocusable(false);
    channel.setToolTipText("The channel to show. What is learned does not depend on it.");
    channel.addActionListener(event -> lookChanged());
    brightness.setFocusable(false);
    brightness.setToolTipText("Brightness of the display");
    brightness.setPreferredSize(new Dimension(80, brightness.getPreferredSize().height));
    brightness.addChangeListener(event -> lookChanged());
    JButton fit =
        Widgets.button(
            "Fit", "Show the whole image. The wheel zooms, and a right-drag pans.", view::fit);
    return Widgets.between(null, title, Widgets.row(channel, brightness, outlined, captioned, fit));
  }

  private void lookChanged() {
    looks++;
    view.setLook(look());
    listener.changed();
  }

  private void zoomBy(double factor) {
    view.zoomBy(factor, new Point2D.Double(view.getWidth() / 2.0, view.getHeight() / 2.0));
  }

  private Stepper nextStepper() {
    return Stream.of(time, slice).filter(Stepper::isVisible).findFirst().orElse(page);
  }
}

package org.likeness.io;

import org.jspecify.annotations.Nullable;
import org.likeness.image.Axis;
import org.likeness.image.Channels;
import org.likeness.image.Slicing;
import org.likeness.task.PublicApi;
import org.likeness.task.UsageException;

/**
 * How the user wants the input read. Empty text leaves an option unset.
 *
 * @param pattern a regular expression with the named groups label, session or pose
 * @param exclude comma-separated globs of files and folders to leave out
 * @param positions selection, overlay, manager, the path of a ROI file, CSV or label image, or the
 *     title of an open label image
 * @param series from 1, or {@link #EACH_SERIES}
 */
@PublicApi
public record InputOptions(
    String pattern, String exclude, String positions, Slicing slicing, int series) {
  /** All channels, or those that a model was trained on. */
  public static final int AUTO_CHANNEL = 0;

  /** Each series of a file is a source of its own. */
  public static final int EACH_SERIES = 0;

  /** Nothing set. */
  public static final InputOptions DEFAULTS = new InputOptions("", "", null, AUTO_CHANNEL, "");

  public InputOptions {
    if (series < 0) {
      throw new UsageException("series cannot be " + series + ". Series count from 1.");
    }
  }

  /** Options for each series, on one channel from 1 or on {@link #AUTO_CHANNEL}. */
  public InputOptions(
      String pattern, String exclude, @Nullable Axis axis, int channel, String positions) {
    this(
        pattern,
        exclude,
        positions,
        new Slicing(axis, channel == AUTO_CHANNEL ? Channels.ALL : Channels.of(channel)),
        EACH_SERIES);
  }

  /** These options, with the axis and the channels of a training where they leave them open. */
  public InputOptions orElse(Slicing trained) {
    return new InputOptions(pattern, exclude, positions, slicing.orElse(trained), series);
  }
}

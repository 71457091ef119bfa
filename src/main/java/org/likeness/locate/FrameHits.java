package org.likeness.locate;

import java.util.List;
import org.likeness.image.Calibration;
import org.likeness.image.Size;

/**
 * What a filter found on one frame.
 *
 * @param frame the frame's index
 * @param hits the best first
 */
public record FrameHits(int frame, Size size, Calibration calibration, List<Hit> hits) {}

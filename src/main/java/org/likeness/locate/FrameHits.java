package org.likeness.locate;

import java.util.List;
import org.likeness.image.Calibration;
import org.likeness.image.Size;
import org.likeness.task.PublicApi;

/**
 * What a filter found on one frame.
 *
 * @param frame the frame's index
 * @param hits the best first
 */
@PublicApi
public record FrameHits(int frame, Size size, Calibration calibration, List<Hit> hits) {}

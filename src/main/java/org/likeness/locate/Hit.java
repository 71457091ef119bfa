package org.likeness.locate;

import org.likeness.image.Point;
import org.likeness.locate.scan.Pose;
import org.likeness.task.PublicApi;

/**
 * One object that a filter found.
 *
 * @param centre where it is; pixel (0, 0) covers [0, 1)²
 * @param score from −1 to 1
 * @param width how many pixels an object of its scale measures, before it is turned
 */
@PublicApi
public record Hit(Point centre, double score, Pose pose, double width, double height) {}

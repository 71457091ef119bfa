package org.likeness.locate;

import org.likeness.image.Point;

/**
 * One instance that a filter found.
 *
 * @param centre where it is; pixel (0, 0) covers [0, 1)²
 * @param score the normalised correlation, from −1 to 1
 */
public record Hit(Point centre, double score, Pose pose) {}

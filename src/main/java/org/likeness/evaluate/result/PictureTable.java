package org.likeness.evaluate.result;

import java.util.List;
import java.util.Map;
import org.likeness.image.Frame;

/**
 * A table of pictures of one size.
 *
 * @param name a few lower-case words joined by hyphens
 * @param isMain whether it is more than a detail
 * @param rows each row's pictures, one for each column, under the row's heading
 */
public record PictureTable(
    String name,
    String caption,
    boolean isMain,
    List<String> columns,
    Map<String, List<Frame>> rows) {}

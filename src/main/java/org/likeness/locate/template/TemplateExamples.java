package org.likeness.locate.template;

import java.util.List;
import org.likeness.image.Size;
import org.likeness.locate.marked.PictureSample;

/**
 * What a template is designed from.
 *
 * @param scenery views of the marked pictures. They may hold objects that were not marked
 */
public record TemplateExamples(
    List<Patch> patches, List<Patch> negatives, PictureSample scenery, Size window, Size object) {}

/** Filters that match the brightness of one shape, by normalised correlation. */
@NullMarked
package org.likeness.locate.template;

import org.jspecify.annotations.NullMarked;

/** Brings measurements of unlike units, from unlike pictures, to one scale. */
@NullMarked
package org.likeness.method.scale;

import org.jspecify.annotations.NullMarked;

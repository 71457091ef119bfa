/** Finds every instance of an object with a correlation filter. */
@NullMarked
package org.likeness.locate;

import org.jspecify.annotations.NullMarked;

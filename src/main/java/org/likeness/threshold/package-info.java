/** Decides how high a score must be to be accepted. */
@NullMarked
package org.likeness.threshold;

import org.jspecify.annotations.NullMarked;

/** Tells faces apart. */
@NullMarked
package org.likeness.face.identify;

import org.jspecify.annotations.NullMarked;

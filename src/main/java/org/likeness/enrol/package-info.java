/** Chooses what to learn from, and keeps it so that a model can be updated. */
@NullMarked
package org.likeness.enrol;

import org.jspecify.annotations.NullMarked;

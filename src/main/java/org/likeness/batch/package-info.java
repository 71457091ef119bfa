/** Runs one job over many sources: their order, failures, shares and resuming. */
@NullMarked
package org.likeness.batch;

import org.jspecify.annotations.NullMarked;

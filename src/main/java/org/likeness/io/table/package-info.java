/** Reads and writes CSV, and writes matrices. */
@NullMarked
package org.likeness.io.table;

import org.jspecify.annotations.NullMarked;

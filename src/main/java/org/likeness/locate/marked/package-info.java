/** What marked pictures say about a filter: its threshold, and its errors. */
@NullMarked
package org.likeness.locate.marked;

import org.jspecify.annotations.NullMarked;

/** Options as users type them: their values, ranges and refusals. */
@NullMarked
package org.likeness.option;

import org.jspecify.annotations.NullMarked;

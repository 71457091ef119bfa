/** Recognition by one correlation filter for each label. */
@NullMarked
package org.likeness.method.filter;

import org.jspecify.annotations.NullMarked;

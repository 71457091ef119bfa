/** The design of correlation filters, and scoring against many at once. */
@NullMarked
package org.likeness.filter;

import org.jspecify.annotations.NullMarked;

/** What Label and Learn knows and does, without a display: labels, learning and saved work. */
@NullMarked
package org.likeness.window.session;

import org.jspecify.annotations.NullMarked;

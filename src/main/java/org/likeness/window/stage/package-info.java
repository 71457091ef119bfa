/** What the window and its two stages know of each other. */
@NullMarked
package org.likeness.window.stage;

import org.jspecify.annotations.NullMarked;

/** Label and Learn: the Swing views of a session. They run on the event thread. */
@NullMarked
package org.likeness.window;

import org.jspecify.annotations.NullMarked;

/** The pictures that Label and Learn works on, and the ways to find their objects. */
@NullMarked
package org.likeness.window.find;

import org.jspecify.annotations.NullMarked;

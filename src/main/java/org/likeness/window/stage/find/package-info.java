/** The first stage: choosing the pictures, and finding their objects. */
@NullMarked
package org.likeness.window.stage.find;

import org.jspecify.annotations.NullMarked;

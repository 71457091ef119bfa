/** Small Swing parts that all panels of Label and Learn share. */
@NullMarked
package org.likeness.window.widget;

import org.jspecify.annotations.NullMarked;

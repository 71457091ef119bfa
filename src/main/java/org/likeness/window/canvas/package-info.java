/** The image of Label and Learn: its planes, zoom, outlines and mouse. */
@NullMarked
package org.likeness.window.canvas;

import org.jspecify.annotations.NullMarked;

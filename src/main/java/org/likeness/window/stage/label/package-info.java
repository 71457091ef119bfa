/** The second stage: the classes, the gallery, the accuracy and saving. */
@NullMarked
package org.likeness.window.stage.label;

import org.jspecify.annotations.NullMarked;

/** Descriptors and methods as SciJava plugins: what a jar extends, and how Likeness finds it. */
@NullMarked
package org.likeness.plugin;

import org.jspecify.annotations.NullMarked;

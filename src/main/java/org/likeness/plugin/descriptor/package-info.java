/** The descriptors that come with Likeness. */
@NullMarked
package org.likeness.plugin.descriptor;

import org.jspecify.annotations.NullMarked;

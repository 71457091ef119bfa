/** The methods that come with Likeness. */
@NullMarked
package org.likeness.plugin.method;

import org.jspecify.annotations.NullMarked;

/** The mutual subspace methods. */
@NullMarked
package org.likeness.method.subspace;

import org.jspecify.annotations.NullMarked;

/** Support vector machines on sequence kernels. */
@NullMarked
package org.likeness.method.svm;

import org.jspecify.annotations.NullMarked;

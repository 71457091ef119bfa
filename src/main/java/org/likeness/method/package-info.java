/** What every method is: a learner that fits a training set, and the scorer that it gives. */
@NullMarked
package org.likeness.method;

import org.jspecify.annotations.NullMarked;

/** The files of models and filters: their container, their records and their migrations. */
@NullMarked
package org.likeness.store;

import org.jspecify.annotations.NullMarked;

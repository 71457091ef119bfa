/** Runs a neural network on a picture, whatever the picture shows. */
@NullMarked
package org.likeness.network;

import org.jspecify.annotations.NullMarked;

package org.likeness.network;

/**
 * An array that goes into a network or comes out of it. The first axis counts pictures, and the
 * last varies fastest. It wraps its arrays without copying.
 */
public record Tensor(float[] values, long... shape) {}

package org.likeness.window.session;

/**
 * A class that the user made.
 *
 * @param colour its place in the palette, which it keeps when other classes come and go
 */
public record ObjectClass(String name, int colour) {}

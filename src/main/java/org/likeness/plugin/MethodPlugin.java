package org.likeness.plugin;

import org.likeness.method.Method;

/** The {@code type} of a plugin that users choose with {@code method}. */
public abstract class MethodPlugin extends LikenessPlugin implements Method {}

package org.likeness.plugin;

import org.likeness.method.Method;
import org.likeness.task.PublicApi;

/** The {@code type} of a plugin that users choose with {@code method}. */
@PublicApi
public abstract class MethodPlugin extends LikenessPlugin implements Method {}

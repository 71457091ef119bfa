package org.likeness.plugin;

import org.likeness.descriptor.Descriptor;
import org.likeness.task.PublicApi;

/** The {@code type} of a plugin that users choose with {@code descriptor}. */
@PublicApi
public abstract class DescriptorPlugin extends LikenessPlugin implements Descriptor {}

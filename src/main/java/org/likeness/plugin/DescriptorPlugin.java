package org.likeness.plugin;

import org.likeness.descriptor.Descriptor;

/** The {@code type} of a plugin that users choose with {@code descriptor}. */
public abstract class DescriptorPlugin extends LikenessPlugin implements Descriptor {}

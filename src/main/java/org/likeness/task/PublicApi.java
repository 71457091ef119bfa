package org.likeness.task;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a type that scripts and plugins may rely on from one release to the next. Other types are
 * public only so that the packages of Likeness can share them.
 */
@Documented
@Target(ElementType.TYPE)
public @interface PublicApi {}

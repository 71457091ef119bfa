package org.likeness.store;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Objects;

/** When and with what a model or filter was made. It names no user, host or folder. */
public record Provenance(String created, String likeness, String java, String platform) {
  /** This moment and this installation. */
  public static Provenance now() {
    return new Provenance(
        Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
        Objects.requireNonNullElse(
            Provenance.class.getPackage().getImplementationVersion(), "unreleased"),
        Runtime.version().toString(),
        System.getProperty("os.name") + " " + System.getProperty("os.arch"));
  }
}

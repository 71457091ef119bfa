package org.likeness.recognizer;

import org.likeness.task.PublicApi;

/** A label with its score; higher means more alike. */
@PublicApi
public record Candidate(String label, double score) {}

package org.likeness.image;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import org.likeness.task.PublicApi;

/**
 * Where a face or object is in the frame with the index {@code frame}.
 *
 * @param mask that of its mark, if it has one; a model file does not keep it
 */
@PublicApi
public record Sighting(int frame, Box box, @JsonIgnore Optional<Mask> mask) {
  @JsonCreator
  public Sighting(@JsonProperty("frame") int frame, @JsonProperty("box") Box box) {
    this(frame, box, Optional.empty());
  }
}

package org.likeness.recognizer;

import org.likeness.task.PublicApi;

/** Where in a frame the subject is looked for. */
@PublicApi
public enum Crop {
  /** Every face that is detected, followed through the frames. */
  FACES,
  /** The places that the user marked. */
  ROI,
  /** One box for all pictures: the average of the marks or faces in the training pictures. */
  AVERAGE,
  /** The whole frame. */
  NONE
}

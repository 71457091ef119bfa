package org.likeness.face.identify;

/** What the cosine between two faces means, for one network and one kind of picture. */
public record FaceCalibration(Tracking tracking, Enrolling enrolling, Strangers strangers) {
  static final FaceCalibration DEFAULT =
      new FaceCalibration(
          new Tracking(0.66, 0.6, 0.55),
          new Enrolling(0.9, 0.75, 0.55, 0.5, 0.4, 0.3, 0.4),
          new Strangers(0.07, 0.86, 0.125, 0.913, 0.75));

  /** To the default network, drawn or rendered faces are all far more alike than real ones. */
  static final FaceCalibration DRAWN =
      new FaceCalibration(
          new Tracking(0.88, 0.88, 0.75),
          new Enrolling(0.98, 0.93, 0.9, 0.88, 0.84, 0.75, 0.82),
          new Strangers(0.11, 0.44, 0.125, 0.46, 0.95));

  static final FaceCalibration DLIB =
      new FaceCalibration(
          new Tracking(0.968, 0.96, 0.95),
          new Enrolling(0.99, 0.975, 0.96, 0.95, 0.93, 0.90, 0.88),
          new Strangers(0.115, 0.29, 0.15, 0.31, 0.985));

  /**
   * The cosines by which faces are followed through a sequence.
   *
   * @param samePerson joins two tracks; even people who look alike hardly reach it
   * @param singlePicture joins one noisy picture to someone known from several; it is no less than
   *     a model's lowest default threshold, so that no stranger passes in a member's track
   * @param drifted below it, a face that is being followed may have become another
   */
  public record Tracking(double samePerson, double singlePicture, double drifted) {}

  /**
   * The cosines by which the faces under one label are judged.
   *
   * @param samePicture two cut-outs of the very same face
   * @param close one person, and one look
   * @param same surely one person
   * @param beyondStrangers about the most that a stranger reaches; a poor picture may stay below
   * @param linked few strangers reach it, and few pictures miss it with all of a person's others
   * @param different below it, surely two people
   * @param leastPair two pictures of one person stay above it, even years apart or in harsh light
   */
  public record Enrolling(
      double samePicture,
      double close,
      double same,
      double beyondStrangers,
      double linked,
      double different,
      double leastPair) {}

  /**
   * How the distance d = √(1 − cosine) between different people is distributed.
   *
   * @param spread the deviation of d as a share of its mean
   * @param alikeMean its mean among people who look alike, until the enrolled show otherwise
   * @param unalignedMean the same for whole photos, which are closer if taken in one room
   * @param floorMean the most that is assumed, since a stranger may be closer than any member
   * @param onePerson the cosine above which two labels are one person, and not strangers
   */
  public record Strangers(
      double spread, double alikeMean, double unalignedMean, double floorMean, double onePerson) {}
}

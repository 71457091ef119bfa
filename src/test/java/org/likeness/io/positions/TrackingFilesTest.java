package org.likeness.io.positions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.likeness.io.positions.Marking.boxes;
import static org.likeness.io.positions.Marking.rois;

import ij.IJ;
import ij.ImagePlus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.image.Box;
import org.likeness.io.marks.MarkedRoi;

/** TrackMate's and Cell Counter's files, on a movie of two channels at half a micron a pixel. */
class TrackingFilesTest {
  /** Track 7 divides in its second frame; spot 9 is in no track. */
  private static final List<String> LINEAGE =
      List.of("7 0 0 16", "7 0 1 18", "7 1 1 40", "7 0 2 20", "7 1 2 42", "ID9 2 0 46");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"µm, 1", "micron, 1", "nm, 1000", "pixel, 2", "'', 1"})
  void aTableOfSpotsGivesTracksAndTheirBranches(String unit, double perMicron) throws IOException {
    StringBuilder table =
        new StringBuilder("LABEL,ID,TRACK_ID,POSITION_X,POSITION_Y,FRAME,RADIUS\n");
    if (!unit.isEmpty()) {
      table.append("Label,Spot ID,Track ID,X,Y,Frame,Radius\nLabel,Spot ID,Track ID,X,Y,Frame,R\n");
      table.append(",,,(u),(u),,(u)\n".replace("u", unit));
    }
    int[][] spots = {{5, 23, 2}, {1, 10, 0}, {9, 25, 0}, {2, 11, 1}, {3, 22, 1}, {4, 12, 2}};
    for (int[] spot : spots) {
      table.append(
          "ID%d,%1$d,%s,%s,%s,%d,%s\n"
              .formatted(
                  spot[0],
                  spot[0] == 9 ? "" : "7",
                  spot[1] * perMicron,
                  8 * perMicron,
                  spot[2],
                  2 * perMicron));
    }
    List<MarkedRoi> rois = rois(movie("micron"), write("spots.csv", table.toString()));
    assertThat(rois).extracting(TrackingFilesTest::summary).isEqualTo(LINEAGE);
    assertThat(rois.get(0).mark().box()).isEqualTo(new Box(16, 12, 8, 8));
    assertThat(rois.get(0).ownTrack()).hasValue(7);
  }

  @Test
  void micronsAreRefusedForAPictureWithNoScale() throws IOException {
    Path spots = write("spots.csv", "POSITION_X,POSITION_Y\nX,Y\nX,Y\n(micron),(micron)\n3,4\n");
    Path movie = movie("");
    assertThatThrownBy(() -> rois(movie, spots))
        .hasMessageContaining("scale that it was tracked with");
  }

  @Test
  void aSessionLeavesOutWhatItsFiltersHide() throws IOException {
    Path session =
        write(
            "tracks.xml",
            """
            <TrackMate version="7.13.2"><Log>Done.</Log><Model spatialunits="micron"><AllSpots>
            %s</AllSpots><AllTracks>
            <Track TRACK_ID="7">%s</Track><Track TRACK_ID="8">%s</Track>
            </AllTracks><FilteredTracks><TrackID TRACK_ID="7"/></FilteredTracks></Model>
            <Settings><ImageData pixelwidth="0.5" pixelheight="0.5" voxeldepth="1.0"/></Settings>
            </TrackMate>"""
                .formatted(
                    spot(1, 10, 0, 1)
                        + spot(9, 25, 0, 1)
                        + spot(6, 3, 0, 0)
                        + spot(2, 11, 1, 1)
                        + spot(3, 22, 1, 1)
                        + spot(4, 12, 2, 1)
                        + spot(5, 23, 2, 1)
                        + spot(20, 4, 1, 1)
                        + spot(21, 4, 2, 1),
                    edge(1, 2) + edge(1, 3) + edge(2, 4) + edge(3, 5),
                    edge(20, 21)));
    assertThat(rois(movie(""), session)).extracting(TrackingFilesTest::summary).isEqualTo(LINEAGE);
  }

  @Test
  void aContourIsItsSpotsOutline() throws IOException {
    Path session =
        write(
            "contour.xml",
            """
            <TrackMate><Model spatialunits="micron"><Spot ID="1" POSITION_X="9.75" POSITION_Y="7.75"
            FRAME="1" RADIUS="9" ROI_N_POINTS="4">-2 -1 2 -1 2 1 -2 1</Spot></Model></TrackMate>""");
    MarkedRoi spot = rois(movie("micron"), session).get(0);
    assertThat(spot.mark().box()).isEqualTo(new Box(16, 14, 8, 4));
    assertThat(spot.mark().mask().orElseThrow().area()).isEqualTo(32);
  }

  @Test
  void exportedTracksArePoints() throws IOException {
    Path tracks =
        write(
            "export.xml",
            """
            <Tracks spaceUnits="micron"><particle><detection t="1" x="10" y="8" z="0"/>
            <detection t="2" x="20" y="8" z="0"/></particle></Tracks>""");
    assertThat(rois(movie("micron"), tracks))
        .extracting(TrackingFilesTest::summary)
        .containsExactly("0 0 1 20", "0 0 2 40");
  }

  @Test
  void cellCountersTypesAreClassesAndItsPlanesCountChannels() throws IOException {
    String marker =
        "<Marker><MarkerX>%d</MarkerX><MarkerY>9</MarkerY><MarkerZ>%d</MarkerZ></Marker>";
    Path counted =
        write(
            "counted.xml",
            """
            <CellCounter_Marker_File><Marker_Data><Current_Type>0</Current_Type>
            <Marker_Type><Type>1</Type><Name>stage-1</Name>%s</Marker_Type>
            <Marker_Type><Type>2</Type>%s</Marker_Type><Marker_Type><Type>3</Type></Marker_Type>
            </Marker_Data></CellCounter_Marker_File>"""
                .formatted(marker.formatted(12, 2), marker.formatted(30, 5)));
    Path movie = movie("micron");
    assertThat(rois(movie, counted))
        .extracting(roi -> roi.label() + " in " + roi.mark().frame())
        .containsExactly("stage-1 in 0", "Type 2 in 2");
    assertThat(boxes(movie, counted)).containsExactly(new Box(12, 9, 0, 0), new Box(30, 9, 0, 0));
  }

  @ParameterizedTest
  @CsvSource({
    "<svg/>, neither",
    "<TrackMate><Model>, damaged",
    "<TrackMate><Spot/></TrackMate>, damaged"
  })
  void otherXmlIsRefusedByName(String text, String cause) throws IOException {
    Path file = write("other.xml", text);
    assertThatThrownBy(() -> Positions.read(file)).hasMessageContainingAll("other.xml", cause);
  }

  /** The object's number, its sequence, its frame and its left edge. */
  private static String summary(MarkedRoi roi) {
    return "%s %d %d %.0f"
        .formatted(roi.number(), roi.mark().track(), roi.mark().frame(), roi.mark().box().x());
  }

  private static String spot(int id, int x, int frame, int visible) {
    return "<Spot ID='%d' POSITION_X='%d' POSITION_Y='8' FRAME='%d' RADIUS='2' VISIBILITY='%d'/>"
        .formatted(id, x, frame, visible);
  }

  private static String edge(int from, int to) {
    return "<Edge SPOT_SOURCE_ID='%d' SPOT_TARGET_ID='%d'/>".formatted(from, to);
  }

  private Path movie(String unit) {
    ImagePlus movie = IJ.createHyperStack("movie", 64, 48, 2, 1, 3, 8);
    if (!unit.isEmpty()) {
      movie.getCalibration().setUnit(unit);
      movie.getCalibration().pixelWidth = 0.5;
      movie.getCalibration().pixelHeight = 0.5;
    }
    Path file = folder.resolve("movie.tif");
    IJ.saveAsTiff(movie, file.toString());
    return file;
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }
}

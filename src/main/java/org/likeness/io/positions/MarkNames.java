package org.likeness.io.positions;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.likeness.image.Planes;
import org.likeness.io.file.PathText;
import org.likeness.io.format.Decoders;
import org.likeness.task.LikenessException;
import org.likeness.task.Text;

/** Finds the file of marks that is named after a picture. */
public final class MarkNames {
  private static final String IMAGE = "(?:\\.ome)?\\.(?:png|tiff?)";
  private static final String ANY = "(?:\\.ome)?\\.(?:png|tiff?|bmp|pgm|zip|roi|xml|csv|tsv|xls)";

  /** The names that mean marks wherever they stand, best first. The group names the picture. */
  private static final List<Pattern> BESIDE =
      patterns(
          "(.+)\\.zip",
          "(.+)_RoiSet\\.zip",
          "(.+)\\.roi",
          "(.+)_cp_masks" + IMAGE,
          "(.+)[_.-](?:masks?|labels?|lbl|seg|segmentation)" + IMAGE,
          "(.+)_rois\\.zip",
          "CellCounter_(.+)\\.xml");

  /** In a folder of marks, a picture's own name will do, or that with a word before or after. */
  private static final List<Pattern> APART =
      Stream.concat(
              BESIDE.stream(),
              patterns("(.+?)" + ANY, "(.+)[_. -][a-z]+" + ANY, "[a-z]+[_ -](.+?)" + ANY).stream())
          .toList();

  /** Words that also end the names of photos: of someone in a mask, or of a bottle's label. */
  private static final Pattern DOUBTFUL = Pattern.compile("(?i).+[_.-](?:mask|label)" + IMAGE);

  private static final Pattern PICTURE_WORD = Pattern.compile("(?i)(\\.ome|[_-](img|image|raw))$");
  private static final Pattern SERIES = Pattern.compile("#\\d+$");

  /** In a label image, at least this share of the pixels are like the one before. */
  private static final double LEAST_FLAT_SHARE = 0.6;

  private record Candidate(int rank, Path file) {}

  private final List<Pattern> patterns;
  private final Map<String, List<Candidate>> byPicture = new HashMap<>();

  private MarkNames(List<Pattern> patterns) {
    this.patterns = patterns;
  }

  /** For files that lie among the pictures. */
  public static MarkNames beside() {
    return new MarkNames(BESIDE);
  }

  /** For the files of a folder that holds only marks. */
  static MarkNames apart() {
    return new MarkNames(APART);
  }

  /** Takes note of a file, by its path from some folder. */
  public void add(String path, Path file) {
    String name = PathText.name(path);
    String folder = path.substring(0, path.length() - name.length());
    for (int rank = 0; rank < patterns.size() && !name.startsWith("."); rank++) {
      Matcher match = patterns.get(rank).matcher(name);
      if (match.matches()) {
        byPicture
            .computeIfAbsent(folder + match.group(1), key -> new ArrayList<>())
            .add(new Candidate(rank, file));
      }
    }
  }

  /** Every file that is named after a picture, whose path starts at the same folder. */
  public List<Path> all(String picture) {
    return candidates(picture).stream().map(Candidate::file).toList();
  }

  /** The one file to use for a picture. Two that are as good are refused. */
  Optional<Path> best(String picture) {
    List<Candidate> found = candidates(picture);
    int rank = found.stream().mapToInt(Candidate::rank).min().orElse(0);
    List<Path> best =
        found.stream().filter(each -> each.rank() == rank).map(Candidate::file).toList();
    if (best.size() > 1) {
      throw new LikenessException(
          Text.format(
              "Both %s and %s are named after %s. Put one kind in a folder of its own, and give that as positions.",
              best.get(0), best.get(1), picture));
    }
    return best.stream().findFirst();
  }

  private List<Candidate> candidates(String picture) {
    String file = SERIES.matcher(picture).replaceFirst("");
    String series = picture.substring(file.length());
    String stem = FilenameUtils.removeExtension(file);
    return Stream.of(file, stem, PICTURE_WORD.matcher(stem).replaceFirst(""))
        .map(
            name ->
                byPicture.getOrDefault(name + series, List.of()).stream()
                    .filter(each -> patterns.equals(APART) || !isPhoto(each.file()))
                    .toList())
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private static boolean isPhoto(Path file) {
    if (!DOUBTFUL.matcher(PathText.name(file)).matches()) {
      return false;
    }
    try (Planes planes = Decoders.open(file)) {
      float[] values = planes.read(0).grey();
      int flat = 0;
      for (int i = 1; i < values.length; i++) {
        flat += values[i] == values[i - 1] ? 1 : 0;
      }
      return flat < LEAST_FLAT_SHARE * values.length;
    } catch (LikenessException e) {
      // As a picture, it gets a row that says what is wrong with it.
      return true;
    }
  }

  private static List<Pattern> patterns(String... names) {
    return Stream.of(names).map(name -> Pattern.compile(name, Pattern.CASE_INSENSITIVE)).toList();
  }
}

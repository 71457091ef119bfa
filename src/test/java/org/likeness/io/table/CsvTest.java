package org.likeness.io.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.io.Mutations;
import org.likeness.io.Ramp;
import org.likeness.io.dataset.FrameWeights;
import org.likeness.io.picture.ImageWriter;
import org.likeness.io.positions.Positions;

class CsvTest {
  private static final List<String> HEADER = List.of("name", "value");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name,value\nb é,-1.5\n",
        "\uFEFFName;VALUE\r\nb é;-1,5\r\n",
        "value\tnote\tname\r-1.5\t\tb é",
        "Made on \"Monday, by hand\n\n name , value \n,\n\nb é , \"-1,5\",\n",
        "sep=;\nname;value;;\nname;value;;\n\"b é\";-15E-1;;\n"
      })
  void waysOfSavingATableReadAlike(String text) throws IOException {
    assertThat(read(text).rows())
        .extracting(row -> row.text("name") + row.number("value"))
        .containsExactly("b é-1.5");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "name,size/a,1|no column named value",
        "name,value//a,1,5|line 3: it has more cells",
        "name,value/a,1/b,\"2|line 3: a quotation mark",
        "name,value/a,1 mm|line 2: value is \"1 mm\"",
        "name,value/a,NaN|not a number",
        "name,value/a|line 2: value is empty",
        "name,value/a,\"1,234\"|thousands or a fraction",
        "name;value/a;1.234|thousands or a fraction",
        "name,value,Value/a,1,2|two columns named value"
      })
  void whatIsUnclearIsRefusedWithItsCause(String lines, String message) {
    assertThatThrownBy(
            () -> read(lines.replace('/', '\n')).rows().forEach(row -> row.number("value")))
        .hasMessageContainingAll("table.csv", message);
  }

  @Test
  void anotherEncodingIsRefusedWithTheRemedy() throws IOException {
    Files.writeString(file(), "name,value\né,1\n", StandardCharsets.ISO_8859_1);
    assertThatThrownBy(() -> CsvTable.read(file(), "name")).hasMessageContaining("CSV UTF-8");
  }

  @Test
  void formulasAreEscapedAndNumbersAreNot() {
    assertThat(
            CsvWriter.line(
                Arrays.asList("=1+1", "-2", "007", "a,b", -2, -0.5, 3.0, Double.NaN, null)))
        .isEqualTo("'=1+1,'-2,007,\"a,b\",-2,-0.5,3,,\n");
  }

  @Property(seed = "1", tries = 60)
  void anyTextAndNumberComeBackAsTheyWereWritten(
      @ForAll
          @Chars({'a', '=', '-', '\'', '"', ',', ';', ' ', '\t', '\n', '\r', '李'})
          @StringLength(min = 1, max = 6)
          String name,
      @ForAll double value)
      throws IOException {
    Path file = Files.createTempFile("likeness", ".csv");
    try {
      CsvWriter.write(file, HEADER, List.of(List.of(name, value)));
      assertThat(CsvTable.read(file, "name", "value").rows())
          .extracting(row -> List.of(row.text("name"), row.number("value")))
          .containsExactly(List.of(name, value));
    } finally {
      Files.delete(file);
    }
  }

  @Test
  void rowsReachTheDiskBeforeTheTableIsClosed() {
    try (CsvWriter writer = CsvWriter.create(file(), HEADER)) {
      writer.add(List.of(List.of("a", 1)));
      assertThat(file()).hasContent("name,value\na,1\n");
    }
  }

  @Test
  void continuingDropsATornRow() throws IOException {
    Files.writeString(file(), "name,value\na,1\n\"b\nc");
    try (TableFile table = new TableFile(file(), HEADER)) {
      table.read(row -> assertThat(row.text("name")).isEqualTo("a"));
      table.add(List.of(List.of("d", 2)));
    }
    assertThat(file()).hasContent("name,value\na,1\nd,2\n");
  }

  @Test
  void anotherTableIsNotContinued() throws IOException {
    Files.writeString(file(), "path,label");
    try (TableFile table = new TableFile(file(), HEADER)) {
      assertThatThrownBy(() -> table.read(row -> {})).hasMessageContaining("other columns");
    }
    assertThat(file()).hasContent("path,label");
  }

  @Test
  void aMutatedTableIsReadOrRefusedByName() throws IOException {
    Path whole =
        Files.writeString(
            folder.resolve("whole.csv"), "path,x,y,width,height\n\"a.tif\",1,2,3.5,4\n");
    Mutations.check(whole, file(), () -> Positions.read(file()));
  }

  @Test
  void weightsGoToTheFileWhosePathAgreesMost() throws IOException {
    Path stack = folder.resolve("b/1.tif");
    ImageWriter.writeTiff(stack, Ramp.stack(3));
    Files.writeString(file(), "path,slice,weight\na/1.tif,1,9\nb\\1.tif,2,0.5\n1.tif,3,9\n");
    IntToDoubleFunction weights = FrameWeights.read(file()).of(Ramp.source(stack));
    assertThat(IntStream.range(0, 3).mapToDouble(weights)).containsExactly(1.0, 0.5, 1.0);
  }

  private Path file() {
    return folder.resolve("table.csv");
  }

  private CsvTable read(String text) throws IOException {
    return CsvTable.read(Files.writeString(file(), text), "name", "value");
  }
}

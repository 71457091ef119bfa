package org.likeness.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.likeness.testing.OnnxModels.IDENTITY;
import static org.likeness.testing.OnnxModels.model;

import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.image.Size;
import org.likeness.task.LikenessException;
import org.likeness.testing.OnnxModels;

class EmbeddingTest {
  private static final Frame ORANGE = new FloatFrame(2, 1, flat(255), flat(102), flat(51));
  private static final Preprocessing LEVELS = Preprocessing.rgb(0, 1);
  private static final String TO_FLOAT =
      "node { op_type: 'Cast' input: 'x' output: 'y' attribute { name: 'to' type: INT i: 1 } }"
          + " output { name: 'y' }";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "1,3,8,8",
    "-1,3,-1,-1",
    "-1,-1,-1,-1",
    "4,3,6,9",
    "1,8,8,3",
    "2,6,9,3",
    "-1,-1,-1,3"
  })
  void findsTheColoursInAnyLayout(long a, long b, long c, long d) throws IOException {
    assertThat(pooled(model(IDENTITY, DataType.FLOAT, a, b, c, d), LEVELS)[0])
        .containsExactly(new float[] {1, 0.4f, 0.2f}, within(1e-3f));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "imagenet | 2.24891 | -0.25 | -0.91556",
        "-1..1 | 1 | -0.2 | -0.6",
        "0..255 | 255 | 102 | 51",
        "0, 0.4, 1 / 2, 1, 0.1 | 0.5 | 0 | -8"
      })
  void scalesAsTold(String scaling, float red, float green, float blue) throws IOException {
    Preprocessing rgb = Preprocessing.parse(scaling).orElseThrow();
    assertThat(pooled(model(IDENTITY, DataType.FLOAT, 1, 3, 4, 4), rgb)[0])
        .containsExactly(new float[] {red, green, blue}, within(1e-3f));
    assertThat(pooled(model(IDENTITY, DataType.FLOAT, 1, 3, 4, 4), rgb.asBgr())[0])
        .containsExactly(new float[] {blue, green, red}, within(1e-3f));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "1..1", "1..0", "0,0,0/1,0,1", "0,0/1,1", "NaN..1", "caffe"})
  void knowsNoOtherScaling(String text) {
    assertThat(Preprocessing.parse(text)).isEmpty();
  }

  @Test
  void feedsHalfFloatsAndBytes() throws IOException {
    assertThat(pooled(model(IDENTITY, DataType.FLOAT16, 1, 3, 4, 4), LEVELS)[0])
        .containsExactly(new float[] {1, 0.4f, 0.2f}, within(1e-3f));
    assertThat(pooled(model(TO_FLOAT, DataType.UINT8, 1, 4, 4, 3), LEVELS)[0])
        .containsExactly(255, 102, 51);
  }

  @Test
  void givesAGreyNetworkTheBrightness() throws IOException {
    String flatten = "node { op_type: 'Flatten' input: 'x' output: 'y' } output { name: 'y' }";
    float luma = 0.299f + 0.587f * 0.4f + 0.114f * 0.2f;
    assertThat(pooled(model(flatten, DataType.FLOAT, 1, 1, 1, 2), LEVELS)[0])
        .containsExactly(flat(luma), within(1e-5f));
  }

  @Test
  void poolsEachOutputAndSkipsThoseThatAreNoFeatures() throws IOException {
    String graph =
        """
        initializer { name: 'rows' data_type: 7 dims: 3 int64_data: [1, 16, 3] }
        node { op_type: 'Transpose' input: 'x' output: 'last'
               attribute { name: 'perm' type: INTS ints: [0, 2, 3, 1] } }
        node { op_type: 'Reshape' input: ['last', 'rows'] output: 'tokens' }
        node { op_type: 'Shape' input: 'x' output: 'shape' }
        node { op_type: 'GlobalMaxPool' input: 'x' output: 'most' }
        output { name: 'last' } output { name: 'shape' } output { name: 'tokens' }
        output { name: 'most' }
        """;
    float[][] pooled = pooled(model(graph, DataType.FLOAT, 1, 3, 4, 4), LEVELS);
    assertThat(pooled).hasNumberOfRows(3);
    for (float[] features : pooled) {
      assertThat(features).containsExactly(new float[] {1, 0.4f, 0.2f}, within(1e-5f));
    }
  }

  @Test
  void opensAFileFromANewerExporter() throws IOException {
    ModelProto.Builder model = model(IDENTITY, DataType.FLOAT, 1, 3, 4, 4).setIrVersion(12);
    model.getOpsetImportBuilder(0).setVersion(24);
    assertThat(pooled(model, LEVELS)[0]).hasSize(3);
  }

  @Test
  void takesTheSizeThatTheNetworkFixes() throws IOException {
    Size wanted = new Size(32, 32);
    assertThat(embedding(model(IDENTITY, DataType.FLOAT, 1, 3, 6, 9), LEVELS).at(wanted).size())
        .isEqualTo(new Size(9, 6));
    assertThat(Embedding.backbone().at(wanted).size()).isEqualTo(wanted);
  }

  @Test
  void refusesANetworkThatDescribesNoPicture() throws IOException {
    assertRefused(model(IDENTITY, DataType.FLOAT, -1, 10), "takes [any x 10] numbers");
    assertRefused(model(IDENTITY, DataType.FLOAT, 1, 5, 8, 8), "takes [1 x 5 x 8 x 8] numbers");
    assertRefused(model(IDENTITY, DataType.FLOAT, 1, 3, 99_999, 99_999), "more than a 2048");
    assertRefused(model(TO_FLOAT, DataType.INT64, 1, 3, 8, 8), "neither floats nor bytes");
    assertRefused(
        graph("input { name: 'z' type { tensor_type { elem_type: 1 } } }" + IDENTITY), "2 inputs");
    assertRefused(graph(IDENTITY.replace("Identity", "ReduceMean")), "gives 1 feature,");
    assertRefused(graph(IDENTITY.replace("Identity", "Shape")), "gives 0 features");
    String both = IDENTITY.replace("input: 'x'", "input: ['x', 'x']");
    assertRefused(graph(both.replace("Identity", "Sub")), "the same numbers");
    assertRefused(
        graph(
            "node { op_type: 'Neg' input: 'x' output: 'n' }"
                + IDENTITY.replace("Identity", "Log").replace("'x'", "'n'")),
        "not finite");
  }

  @Test
  void refusesCustomOperatorsByName() throws IOException {
    ModelProto.Builder model = graph(IDENTITY.replace("'Identity'", "'Swirl' domain: 'my.lab'"));
    model.addOpsetImportBuilder().setDomain("my.lab").setVersion(1);
    assertRefused(model, "my.lab:Swirl");
  }

  @Test
  void refusesWeightsInAnotherFileAtAnyDepth() throws IOException {
    String tensor =
        "{ name: 'w' data_type: 1 data_location: EXTERNAL"
            + " external_data { key: 'location' value: 'weights.bin' } }";
    assertRefused(graph("initializer " + tensor + IDENTITY), "external data");
    assertRefused(
        graph("node { attribute { g { node { attribute { t " + tensor + " } } } } }" + IDENTITY),
        "external data");
  }

  @Test
  void refusesWhatIsNoWholeNetwork() throws IOException {
    byte[] whole = graph(IDENTITY).build().toByteArray();
    for (int length = 0; length < whole.length; length++) {
      assertRefused(Files.write(folder.resolve("cut.onnx"), Arrays.copyOf(whole, length)), "");
    }
    byte[] noise = new byte[1000];
    new Random(1).nextBytes(noise);
    assertRefused(Files.write(folder.resolve("noise.onnx"), noise), "no ONNX file");
    assertRefused(Files.writeString(folder.resolve("page.onnx"), "<html></html>"), "no ONNX file");
    assertRefused(folder.resolve("absent.onnx"), "There is no network file");
    assertRefused(folder, "There is no network file");
  }

  private static ModelProto.Builder graph(String text) throws IOException {
    return model(text, DataType.FLOAT, 1, 3, 4, 4);
  }

  private void assertRefused(ModelProto.Builder model, String cause) throws IOException {
    assertRefused(OnnxModels.write(model, folder.resolve("bad.onnx")), cause);
  }

  private static void assertRefused(Path file, String cause) {
    assertThatThrownBy(() -> Embedding.of(NetworkFile.of(file), LEVELS))
        .isInstanceOf(LikenessException.class)
        .hasMessageContainingAll(file.toString(), cause, "Give ");
  }

  private float[][] pooled(ModelProto.Builder model, Preprocessing input) throws IOException {
    return embedding(model, input).pooled(ORANGE, ToneCurve.BYTES);
  }

  private Embedding embedding(ModelProto.Builder model, Preprocessing input) throws IOException {
    return Embedding.of(NetworkFile.of(OnnxModels.write(model, folder.resolve("a.onnx"))), input);
  }

  private static float[] flat(float level) {
    return new float[] {level, level};
  }
}

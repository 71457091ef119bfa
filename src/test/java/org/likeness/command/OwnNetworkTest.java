package org.likeness.command;

import static org.assertj.core.api.Assertions.assertThat;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.network.NetworkFile;
import org.likeness.recognizer.Recognizer;
import org.likeness.testing.Cli;
import org.likeness.testing.OnnxModels;

/** A user's network, from training to a colleague's computer. */
class OwnNetworkTest {
  private static final Path SPECIMENS = Path.of("test-images/specimens");

  @TempDir Path mine;
  @TempDir Path theirs;
  private Path network;
  private Path model;

  @BeforeEach
  void name() {
    network = mine.resolve("my net.onnx");
    model = mine.resolve("a.likeness");
  }

  @Test
  void goesToAColleagueWithItsPreprocessingAndWithNoOtherFile() throws IOException {
    OnnxModels.copyPackaged("objectron_backbone", network);
    train("--input", SPECIMENS.resolve("train"), "--scaling=-1..1", "--size=48", "--frames=1");
    assertThat(Cli.succeed("inspect", "--model", model).out())
        .contains("network=" + network, "scaling=-1..1", NetworkFile.of(network).sha256());
    String expected = recognize(model).out();
    assertThat(expected).contains("match");

    assertRefused(recognize(model, "--output", network), "would be overwritten");

    Path sent = Files.copy(model, theirs.resolve("a.likeness"));
    assertThat(recognize(sent).out()).as("where it was").isEqualTo(expected);
    Path renamed = Files.move(network, theirs.resolve("renamed.onnx"));
    assertRefused(recognize(sent), "my net.onnx (SHA-256 ", "not found", "beside the model");
    assertThat(recognize(sent, "--network", renamed).out()).isEqualTo(expected);
    Cli.succeed("update", "--model", sent, "--remove", "colony", "--network", renamed);
    assertThat(Recognizer.load(sent, renamed).labels()).doesNotContain("colony");

    OnnxModels.write(OnnxModels.model(OnnxModels.IDENTITY, DataType.FLOAT, 1, 3, 8, 8), network);
    assertRefused(recognize(model), network + " is another");
    assertRefused(recognize(sent, "--network", network), network + " is another");
    Files.move(renamed, theirs.resolve(network.getFileName()));
    Path again = Files.copy(model, theirs.resolve("again.likeness"));
    assertThat(recognize(again).out()).as("beside the model").isEqualTo(expected);
  }

  @Test
  void namesFacesWithAThresholdFromTheTrainingData() throws IOException {
    OnnxModels.copyPackaged("fr_feature", network);
    train("--input", "test-images/heads/train", "--scaling=-1..1", "--frames=2");
    Recognizer trained = Recognizer.load(model);
    assertThat(trained.pipeline().keys())
        .contains("content=faces", "size=112x112", "lighting=none", "descriptor=network");
    assertThat(trained.training().threshold().named())
        .isGreaterThan(trained.training().threshold().heldOut() * 9 / 10);
    assertThat(trained.training().threshold().impostorsAccepted()).isZero();
  }

  @Test
  void refusesWhatIsNoNetworkAndWritesNoModel() throws IOException {
    Files.writeString(network, "<html>Not found</html>");
    Path input = SPECIMENS.resolve("train");
    assertRefused(
        Cli.run("train", "--input", input, "--model", model, "--network", network),
        network.toString(),
        "no ONNX file");
    assertThat(model).doesNotExist();
  }

  @Test
  void refusesANetworkThatWouldNotBeUsed() throws IOException {
    OnnxModels.copyPackaged("fr_feature", network);
    Object[] train = {
      "train", "--input", SPECIMENS.resolve("train"), "--model", model, "--descriptor=hog"
    };
    assertRefused(Cli.run(with(train, "--network", network)), "descriptor=network");
    Cli.succeed(train);
    assertRefused(recognize(model, "--network", network), "was trained with no network file");
  }

  private void train(Object... options) {
    Cli.succeed(with(new Object[] {"train", "--model", model, "--network", network}, options));
  }

  private static Cli recognize(Path file, Object... options) {
    Path probe = SPECIMENS.resolve("probes/colony-1.tif");
    return Cli.run(with(new Object[] {"recognize", "--model", file, "--input", probe}, options));
  }

  private static Object[] with(Object[] call, Object... more) {
    return Stream.concat(Stream.of(call), Stream.of(more)).toArray();
  }

  private static void assertRefused(Cli call, String... words) {
    assertThat(call.exitCode()).isNotZero();
    assertThat(call.err()).contains(words).hasLineCount(1);
  }
}

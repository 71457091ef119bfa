package org.likeness.testing;

import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnx.proto.OnnxMl.TensorShapeProto;
import com.google.protobuf.TextFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** ONNX files for tests: tiny ones that are written as text, and copies of the packaged ones. */
public final class OnnxModels {
  /** Passes the picture on, so that its features are the means of its channels. */
  public static final String IDENTITY =
      "node { op_type: 'Identity' input: 'x' output: 'y' } output { name: 'y' }";

  private OnnxModels() {}

  /** A graph, in Protobuf's text format, with an input {@code x}. Negative extents are open. */
  public static ModelProto.Builder model(String graph, DataType type, long... shape)
      throws IOException {
    ModelProto.Builder model = ModelProto.newBuilder().setIrVersion(8);
    model.addOpsetImportBuilder().setVersion(13);
    TextFormat.merge(graph, model.getGraphBuilder().setName("test"));
    TensorShapeProto.Builder extents =
        model
            .getGraphBuilder()
            .addInputBuilder(0)
            .setName("x")
            .getTypeBuilder()
            .getTensorTypeBuilder()
            .setElemType(type.getNumber())
            .getShapeBuilder();
    for (long extent : shape) {
      if (extent < 0) {
        extents.addDimBuilder();
      } else {
        extents.addDimBuilder().setDimValue(extent);
      }
    }
    return model;
  }

  public static Path write(ModelProto.Builder model, Path file) throws IOException {
    return Files.write(file, model.build().toByteArray());
  }

  public static Path copyPackaged(String name, Path file) throws IOException {
    try (InputStream in =
        OnnxModels.class.getResourceAsStream("/org/likeness/weights/" + name + ".onnx")) {
      return Files.write(file, in.readAllBytes());
    }
  }
}

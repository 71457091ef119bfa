package org.likeness.build;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes each published network as an ONNX file, in the form that runs fastest. */
public final class Networks {
  private Networks() {}

  /** Takes the folder of the unpacked packages, and the folder to write to. */
  public static void main(String[] folders) throws IOException {
    Path from = Path.of(folders[0]);
    Path to = Path.of(folders[1]);
    for (String detector : new String[] {"short_range", "full_range"}) {
      String name = "face_detection_" + detector;
      LiteModel.whole(read(from.resolve(name + ".tflite"))).write(to.resolve(name + ".onnx"));
    }

    // MediaPipe bundles these two with other files, at the offsets that its loaders name.
    ByteBuffer mesh = read(from.resolve("face_mesh_solution_packed_assets.data"));
    LeakyRectifiers.rewrite(LiteModel.whole(mesh.slice(2_495_952, 1_241_896)))
        .write(to.resolve("face_mesh.onnx"));
    ByteBuffer objectron = read(from.resolve("objectron_solution_packed_assets.data"));
    // The layers at strides 8 and 16. Deeper ones tell specimens apart less well.
    LiteModel.backbone(objectron.slice(184, 9_987_728), 169, 195)
        .write(to.resolve("objectron_backbone.onnx"));

    LeakyRectifiers.rewrite(OnnxGraph.read(from.resolve("fr_feature.onnx")))
        .write(to.resolve("fr_feature.onnx"));
    Files.copy(from.resolve("fr_liveness.onnx"), to.resolve("fr_liveness.onnx"));
    DlibResNet.of(new LayerWeights(from)).write(to.resolve("dlib_face_recognition.onnx"));
  }

  private static ByteBuffer read(Path file) throws IOException {
    return ByteBuffer.wrap(Files.readAllBytes(file));
  }
}

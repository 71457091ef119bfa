package org.likeness.benchmark;

import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.likeness.algebra.FloatMatrix;
import org.likeness.algebra.Fourier;
import org.likeness.algebra.Spectrum;
import org.likeness.face.identify.FaceNetwork;
import org.likeness.filter.FilterBank;
import org.likeness.filter.FilterInput;
import org.likeness.filter.Scoring;
import org.likeness.image.FloatFrame;
import org.likeness.image.Frame;
import org.likeness.sequence.FrameSet;
import org.likeness.sequence.Gallery;
import org.likeness.sequence.Kernel;
import org.likeness.task.Monitor;
import org.likeness.task.Task;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The loops in which the commands spend their time, each on one thread. Products and kernels count
 * millions of multiplications and additions, so their ops/ms are G operations a second.
 */
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(time = 1)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@State(Scope.Benchmark)
public class InnerLoops {
  private static final int PIXELS = 625;
  private static final int FRAMES = 25;

  /** Enough for the kernel to choose integer products, which a small gallery does not repay. */
  private static final int SEQUENCES = 288;

  private static final int ROWS = SEQUENCES * FRAMES;
  private static final int MILLION_OPERATIONS = (int) (2L * ROWS * ROWS * PIXELS / 1_000_000);
  private static final int FILTERS = 38;
  private static final int PROBES = 64;
  private static final int SIDE = 64;

  private final Task task = new Task(1, Monitor.SILENT);
  private final Random random = new Random(8);
  private final FloatMatrix left = FloatMatrix.of(ROWS, PIXELS, noise(ROWS * PIXELS));
  private final FloatMatrix right = FloatMatrix.of(ROWS, PIXELS, noise(ROWS * PIXELS));
  private final FloatMatrix product = new FloatMatrix(ROWS, ROWS);
  private final List<FrameSet> floatSequences = sequences(0.5f);
  private final List<FrameSet> byteSequences = sequences(0);
  private final Gallery floatGallery = Kernel.MEAN_POLYNOMIAL.gallery(floatSequences, 3);
  private final Gallery byteGallery = Kernel.MEAN_POLYNOMIAL.gallery(byteSequences, 3);
  private final FilterBank filters = FilterBank.byRatio(spectra(FILTERS), Scoring.PLANE);
  private final List<Spectrum> probes = spectra(PROBES);
  private final int chipPixels = FaceNetwork.DEFAULT.framing().size().pixels();
  private final Frame chip =
      new FloatFrame(
          FaceNetwork.DEFAULT.framing().size().width(),
          FaceNetwork.DEFAULT.framing().size().height(),
          noise(chipPixels),
          noise(chipPixels),
          noise(chipPixels));

  /** The machine's floating-point peak, with which the kernels can be compared. */
  @Benchmark
  @BenchmarkMode(Mode.Throughput)
  @OperationsPerInvocation(MILLION_OPERATIONS)
  public FloatMatrix floatProduct() {
    product.setRowProducts(left, right);
    return product;
  }

  @Benchmark
  @BenchmarkMode(Mode.Throughput)
  @OperationsPerInvocation(MILLION_OPERATIONS)
  public float[][][] floatKernel() {
    return floatGallery.similarities(floatSequences, task);
  }

  @Benchmark
  @BenchmarkMode(Mode.Throughput)
  @OperationsPerInvocation(MILLION_OPERATIONS)
  public float[][][] byteKernel() {
    return byteGallery.similarities(byteSequences, task);
  }

  /** One correlation plane of 64 x 64, with its peak-to-sidelobe ratio. */
  @Benchmark
  @OutputTimeUnit(TimeUnit.MICROSECONDS)
  @OperationsPerInvocation(FILTERS * PROBES)
  public double[][] correlation() {
    return filters.score(probes, task);
  }

  @Benchmark
  public float[] learnedDescriptor() {
    return FaceNetwork.DEFAULT.describe(chip);
  }

  /** Whole values from 0 to 255 are stored as bytes; {@code fraction} prevents that. */
  private List<FrameSet> sequences(float fraction) {
    return Stream.generate(
            () ->
                FrameSet.of(
                    Stream.generate(() -> noise(PIXELS))
                        .peek(frame -> frame[0] += fraction)
                        .limit(FRAMES)
                        .toList()))
        .limit(SEQUENCES)
        .toList();
  }

  private List<Spectrum> spectra(int count) {
    Fourier fourier = new Fourier(SIDE, SIDE);
    return Stream.generate(() -> FilterInput.PIXELS.spectrum(noise(SIDE * SIDE), fourier))
        .limit(count)
        .toList();
  }

  private float[] noise(int count) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = random.nextInt(256);
    }
    return values;
  }
}

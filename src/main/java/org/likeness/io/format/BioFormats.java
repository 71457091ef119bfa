package org.likeness.io.format;

import ij.IJ;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.task.LikenessException;
import org.likeness.task.UsageException;

/** The user's own Bio-Formats. Its licence keeps it out of Likeness, so it is called by name. */
final class BioFormats {
  /** The environment variable, or system property, that names a Fiji for the shell. */
  private static final String FIJI = "LIKENESS_FIJI";

  private static final String READER = "loci.formats.ImageReader";
  private static final Map<String, ClassLoader> NAMED = new ConcurrentHashMap<>();

  /** The part of {@code loci.formats.IFormatReader} that is used. */
  interface Reader {
    boolean isThisType(String file, boolean mayOpen) throws IOException;

    void setFlattenedResolutions(boolean flattened);

    void setMetadataStore(Object store);

    Object getMetadataStore();

    void setId(String file) throws IOException;

    int getSeriesCount();

    void setSeries(int series);

    boolean isThumbnailSeries();

    int getSizeX();

    int getSizeY();

    int getSizeZ();

    int getSizeT();

    int getEffectiveSizeC();

    int getPixelType();

    boolean isLittleEndian();

    int getIndex(int z, int c, int t);

    byte[] openBytes(int plane, int x, int y, int width, int height) throws IOException;

    void close(boolean fileOnly) throws IOException;
  }

  private BioFormats() {}

  static boolean isPresent() {
    return loader().isPresent();
  }

  /** A reader that gives each channel as a plane, and of a pyramid only the full resolution. */
  static Reader newReader(Path file) throws IOException {
    ClassLoader loader =
        loader()
            .orElseThrow(
                () ->
                    new LikenessException(
                        file
                            + " needs Bio-Formats. Run Likeness in Fiji, or on the shell set "
                            + FIJI
                            + " to the folder of a Fiji."));
    try {
      // Unless its logging has been set up, it writes every step among the results.
      loader
          .loadClass("loci.common.DebugTools")
          .getMethod("enableLogging", String.class)
          .invoke(null, "ERROR");
      Reader reader =
          as(
              Reader.class,
              loader.loadClass("loci.formats.ChannelSeparator").getConstructor().newInstance());
      reader.setFlattenedResolutions(false);
      reader.setMetadataStore(
          loader
              .loadClass("loci.formats.MetadataTools")
              .getMethod("createOMEXMLMetadata")
              .invoke(null));
      return reader;
    } catch (ReflectiveOperationException | LinkageError e) {
      throw new IOException("Bio-Formats did not start; update Fiji", e);
    }
  }

  /** A view of {@code target} whose calls go to its methods of the same name. */
  static <T> T as(Class<T> view, Object target) {
    Map<Method, Method> methods = new ConcurrentHashMap<>();
    return view.cast(
        Proxy.newProxyInstance(
            view.getClassLoader(),
            new Class<?>[] {view},
            (proxy, asked, arguments) -> {
              try {
                return methods
                    .computeIfAbsent(asked, key -> twin(target, key))
                    .invoke(target, arguments);
              } catch (InvocationTargetException e) {
                throw e.getCause() instanceof Exception fault
                    ? new IOException("Bio-Formats: " + fault.getMessage(), fault)
                    : e.getCause();
              }
            }));
  }

  private static Method twin(Object target, Method asked) {
    boolean takesObject = Arrays.asList(asked.getParameterTypes()).contains(Object.class);
    return Arrays.stream(target.getClass().getMethods())
        .filter(method -> method.getName().equals(asked.getName()))
        .filter(
            method ->
                takesObject
                    ? method.getParameterCount() == asked.getParameterCount()
                    : Arrays.equals(method.getParameterTypes(), asked.getParameterTypes()))
        .findFirst()
        .orElseThrow();
  }

  private static Optional<ClassLoader> loader() {
    @Nullable String fiji = System.getProperty(FIJI, System.getenv(FIJI));
    if (fiji != null && !fiji.isBlank()) {
      return Optional.of(NAMED.computeIfAbsent(fiji, BioFormats::load));
    }
    return Optional.of(IJ.getClassLoader()).filter(BioFormats::hasReader);
  }

  /** A loader of its own keeps that Fiji's libraries apart from ours. */
  private static ClassLoader load(String fiji) {
    ClassLoader loader =
        new URLClassLoader(jars(Path.of(fiji)), ClassLoader.getPlatformClassLoader());
    if (!hasReader(loader)) {
      throw new UsageException(
          FIJI
              + " is "
              + fiji
              + ", which has no Bio-Formats. Name the folder of a Fiji, which holds jars and plugins.");
    }
    return loader;
  }

  private static URL[] jars(Path fiji) {
    List<URL> jars = new ArrayList<>();
    for (Path folder :
        Stream.of("jars", "plugins").map(fiji::resolve).filter(Files::isDirectory).toList()) {
      try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
        for (Path jar : files.filter(file -> file.toString().endsWith(".jar")).sorted().toList()) {
          jars.add(jar.toUri().toURL());
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return jars.toArray(URL[]::new);
  }

  private static boolean hasReader(ClassLoader loader) {
    return loader.getResource(READER.replace('.', '/') + ".class") != null;
  }
}

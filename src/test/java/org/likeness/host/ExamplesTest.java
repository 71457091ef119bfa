package org.likeness.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.likeness.command.LikenessCommand;
import org.likeness.testing.Cli;

/**
 * Runs what the project shows its users, in a folder that holds the sample and the macros.
 *
 * <p>In a page, {@code sh}, {@code ijm} and {@code groovy} fences are run in order. {@code console}
 * and {@code javascript} fences need the reader's own files, so only their options are checked.
 */
class ExamplesTest {
  private static final Pattern MACRO_CALL =
      Pattern.compile("run\\(\"([^\"]+)\",\\s*\"([^\"]*)\"\\)");
  private static final Pattern LINK = Pattern.compile("]\\(([\\w./-]*)(?:#([\\w-]+))?\\)");
  private static final Set<String> RUNNABLE = Set.of("sh", "ijm", "groovy");

  @TempDir Path folder;

  static List<Path> pages() throws IOException {
    return filesIn("README.md", "docs").filter(file -> file.toString().endsWith(".md")).toList();
  }

  static List<Path> macros() throws IOException {
    return filesIn("macros").filter(file -> file.toString().endsWith(".ijm")).toList();
  }

  static List<Path> templates() throws IOException {
    return filesIn("src/main/resources/script_templates").toList();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void aPagesExamplesWork(Path page) throws Exception {
    List<Fence> fences = Fence.in(page);
    for (Fence fence : fences) {
      fence.calls().forEach(ExamplesTest::checkShellCall);
      MACRO_CALL.matcher(fence.text()).results().forEach(ExamplesTest::checkMacroCall);
    }
    if (fences.stream().anyMatch(fence -> RUNNABLE.contains(fence.language()))) {
      run(page);
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void aPagesLinksLeadSomewhere(Path page) throws IOException {
    for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).exists();
      if (link.group(2) != null) {
        assertThat(Files.readString(target))
            .containsIgnoringCase("# " + link.group(2).replace('-', ' '));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("macros")
  void aMacroRunsOnTheSample(Path macro) throws Exception {
    assertThat(run(macro)).isNotBlank();
  }

  @ParameterizedTest
  @MethodSource("templates")
  void aTemplateNamesTheSpecimens(Path template) throws Exception {
    assertThat(run(template)).contains("colony-1.tif: colony", "disc-diatom-2.tif: disc-diatom");
  }

  private String run(Path example) throws Exception {
    for (String name : List.of("test-images", "macros")) {
      PathUtils.copyDirectory(Path.of(name), folder.resolve(name));
    }
    Cli run = new Jvm(folder).run(ExampleRunner.class, example.toAbsolutePath());
    assertThat(run.exitCode()).as(run.err()).isZero();
    // ImageJ prints the exception of a plugin and goes on.
    assertThat(run.out()).doesNotContain("\tat ");
    return run.out();
  }

  private static void checkShellCall(List<String> call) {
    if (!call.get(0).matches("macro|gui|install|help|--help|--version")) {
      LikenessCommand command = LikenessCommand.create(Catalog.named(call.get(0)).orElseThrow());
      List<String> arguments =
          call.stream().skip(1).takeWhile(word -> !word.matches("[|>;&].*")).toList();
      Map<String, String> values = new Syntax(command).parse(arguments);
      values.keySet().removeAll(Set.of(Syntax.HELP, Syntax.THREADS));
      command.set(values);
    }
  }

  private static void checkMacroCall(MatchResult call) {
    // A variable has no value here, and blank stands for the default.
    Catalog.commands().stream()
        .filter(type -> Catalog.about(type).label().equals(call.group(1)))
        .forEach(
            type ->
                LikenessCommand.create(type).set(MacroOptions.parse(call.group(2), name -> "")));
  }

  private static Stream<Path> filesIn(String... roots) throws IOException {
    List<Path> found = new ArrayList<>();
    for (String root : roots) {
      try (Stream<Path> files = Files.walk(Path.of(root))) {
        files.filter(Files::isRegularFile).sorted().forEach(found::add);
      }
    }
    return found.stream();
  }
}

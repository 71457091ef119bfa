package org.likeness;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final List<String> LAYERS =
      Stream.of(
              "task",
              "algebra",
              "image",
              "store",
              "network",
              "lighting",
              "sequence",
              "face",
              "measure",
              "descriptor",
              "filter",
              "locate",
              "method",
              "threshold",
              "enrol",
              "recognizer",
              "evaluate",
              "option",
              "plugin",
              "io",
              "show",
              "batch",
              "command",
              "window",
              "host")
          .map(name -> "org.likeness." + name + "..")
          .toList();

  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(location -> hasMainSource(location.asURI().toString()))
          .importPackages("org.likeness");

  @Test
  void eachPackageUsesOnlyThoseBeforeIt() {
    classes().should().resideInAnyPackage(layers(0, LAYERS.size())).check(SOURCE);
    for (int i = 1; i < LAYERS.size(); i++) {
      noClasses()
          .that()
          .resideInAnyPackage(layers(0, i))
          .should()
          .dependOnClassesThat()
          .resideInAPackage(LAYERS.get(i))
          .check(SOURCE);
    }
  }

  @Test
  void theMathematicsKnowsNoHost() {
    noClasses()
        .that()
        .resideInAnyPackage(layers(0, LAYERS.indexOf("org.likeness.option..")))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("ij..", "org.scijava..", "javax.swing..", "java.awt..")
        .check(SOURCE);
  }

  private static boolean hasMainSource(String classFile) {
    String name =
        classFile
            .substring(classFile.lastIndexOf("org/likeness/"))
            .replaceFirst("(\\$.*)?\\.class$", ".java");
    return Files.exists(Path.of("src/main/java", name));
  }

  private static String[] layers(int from, int to) {
    return LAYERS.subList(from, to).toArray(String[]::new);
  }
}

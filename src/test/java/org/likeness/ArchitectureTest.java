package org.likeness;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.likeness.task.PublicApi;
import org.scijava.plugin.Plugin;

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

  @Test
  void noTwoTypesShareAName() {
    assertThat(topLevelTypes().map(JavaClass::getSimpleName)).doesNotHaveDuplicates();
  }

  @Test
  void aTypeIsPublicOnlyForUsersOrForAnotherPackage() {
    assertThat(
            topLevelTypes()
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                .filter(type -> !type.isAnnotatedWith(PublicApi.class) && !isFoundByName(type))
                .filter(
                    type ->
                        type.getDirectDependenciesToSelf().stream()
                            .noneMatch(use -> isShared(type, use.getOriginClass())))
                .map(JavaClass::getName))
        .isEmpty();
  }

  /** A public type of the same package may show it in its signatures. */
  private static boolean isShared(JavaClass type, JavaClass user) {
    return !user.getPackageName().equals(type.getPackageName())
        || user.getAllRawSuperclasses().contains(type)
        || user.getMembers().stream()
            .anyMatch(
                member ->
                    member.getModifiers().contains(JavaModifier.PUBLIC)
                        && !user.equals(type)
                        && member.getAllInvolvedRawTypes().contains(type));
  }

  private static boolean isFoundByName(JavaClass type) {
    return type.isAnnotatedWith(Plugin.class)
        || type.getPackageName().matches("org.likeness.(host|plugin.*)");
  }

  private static Stream<JavaClass> topLevelTypes() {
    return SOURCE.stream()
        .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"));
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

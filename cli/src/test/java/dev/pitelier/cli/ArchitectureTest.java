package dev.pitelier.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Holds the module table of docs/architecture.md, and the rules that keep a run repeatable. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("-tests.jar") && !location.contains("/testkit/"))
            .importPackages("dev.pitelier");

    /** Each module's package, with those that it may use directly. It may also use what they use. */
    private static final Map<String, List<String>> USES = Map.ofEntries(
            Map.entry("vm", List.of()),
            Map.entry("compiler", List.of("vm")),
            Map.entry("engine", List.of("vm")),
            Map.entry("web", List.of("engine")),
            Map.entry("headless", List.of("engine")),
            Map.entry("desktop", List.of("engine")),
            Map.entry("assets", List.of("engine", "compiler")),
            Map.entry("templates", List.of()),
            Map.entry("lsp", List.of()),
            Map.entry("ide", List.of("assets", "templates")),
            Map.entry("ui", List.of("ide", "lsp")),
            Map.entry("server", List.of("ui")),
            Map.entry("cli", List.of("server", "web", "headless", "desktop")));

    private static final Set<String> INEXACT_MATH = Set.of(
            "sin",
            "cos",
            "tan",
            "asin",
            "acos",
            "atan",
            "atan2",
            "sinh",
            "cosh",
            "tanh",
            "exp",
            "expm1",
            "log",
            "log10",
            "log1p",
            "pow",
            "hypot",
            "cbrt",
            "rint",
            "random",
            "IEEEremainder");

    @Test
    void everyClassBelongsToAModuleOfTheTable() {
        classes().should().resideInAnyPackage(packagesOf(USES.keySet())).check(PRODUCT);
    }

    @Test
    void aModuleUsesOnlyThoseBelowIt() {
        for (String module : USES.keySet()) {
            Set<String> forbidden = new HashSet<>(USES.keySet());
            forbidden.removeAll(reachableFrom(module));
            noClasses()
                    .that()
                    .resideInAnyPackage(packagesOf(Set.of(module)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packagesOf(forbidden))
                    .allowEmptyShould(true)
                    .check(PRODUCT);
        }
    }

    @Test
    void noPackagesDependOnEachOtherInACircle() {
        slices().matching("dev.pitelier.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void springAndVaadinStayInTheIde() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packagesOf(Set.of("ide", "ui", "server", "cli")))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.springframework..")
                .check(PRODUCT);
        noClasses()
                .that()
                .resideOutsideOfPackages(packagesOf(Set.of("ui", "server")))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.vaadin..")
                .check(PRODUCT);
    }

    @Test
    void theEngineAndTheVmHaveNoFilesThreadsClockOrReflection() {
        noClasses()
                .that()
                .resideInAnyPackage(packagesOf(Set.of("vm", "engine")))
                .should()
                .dependOnClassesThat(resideInAnyPackage(
                        "java.nio.file..", "java.net..", "java.time..", "java.util.concurrent", "java.lang.reflect.."))
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("java\\.lang\\.Thread.*|java\\.io\\.File.*|java\\.util\\.Random")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(PRODUCT);
    }

    @Test
    void theEngineAndTheVmUseNoMathThatDiffersBetweenPlatforms() {
        noClasses()
                .that()
                .resideInAnyPackage(packagesOf(Set.of("vm", "engine")))
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "it is one of Math's inexact functions, for which there is PortableMath",
                        (JavaMethodCall call) -> call.getTargetOwner().getName().matches("java\\.lang\\.(Strict)?Math")
                                && INEXACT_MATH.contains(call.getName())))
                .check(PRODUCT);
    }

    @Test
    void theEngineAndTheVmHaveNoMutableStatics() {
        fields().that()
                .areDeclaredInClassesThat()
                .resideInAnyPackage(packagesOf(Set.of("vm", "engine")))
                .and()
                .haveModifier(JavaModifier.STATIC)
                .should()
                .beFinal()
                .check(PRODUCT);
    }

    private static Set<String> reachableFrom(String module) {
        Set<String> reached = new HashSet<>(Set.of(module));
        USES.get(module).forEach(used -> reached.addAll(reachableFrom(used)));
        return reached;
    }

    private static String[] packagesOf(Set<String> modules) {
        return modules.stream().map(module -> "dev.pitelier." + module + "..").toArray(String[]::new);
    }
}

package dev.pitelier.compiler.linker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.compiler.Compilation;
import dev.pitelier.compiler.PlainRun;
import dev.pitelier.compiler.PythonCompiler;
import dev.pitelier.testkit.PythonPrograms.Outcome;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class LibraryTest {
    @Test
    void aProgramCarriesOnlyWhatItImports() {
        assertThat(linked("import math, pite, tuning")).isEmpty();
        assertThat(linked("def f():\n    import keyword")).containsExactly("keyword");
        assertThat(linked("from json import decoder"))
                .contains("json", "json.decoder")
                .doesNotContain("typing");
    }

    @Test
    void importsThatNoStatementShowsAreCarriedToo() {
        assertThat(linked("type Number = int")).contains("typing");
        assertThat(linked("__import__('keyword')")).containsExactly("keyword");
        assertThat(linked("ExceptionGroup")).containsExactly("_exception_groups");
    }

    @Test
    void aNameCannotLeaveTheLibrarysFolder() {
        assertThat(List.of("../library/abc", "collections/abc", "..abc", "ABC", ""))
                .noneMatch(Library::has);
    }

    @Test
    void everyPublicModuleImportsByItself() {
        assertThat(Library.PUBLIC_MODULES)
                .allSatisfy(name -> assertThat(PlainRun.ofSource("from " + name + " import *"))
                        .isEqualTo(new Outcome("", "")));
    }

    private static Set<String> linked(String source) {
        var compiled = (Compilation.Compiled) PythonCompiler.compile("main", "main.py", source);
        return Library.link(List.of(compiled.module())).keySet();
    }
}

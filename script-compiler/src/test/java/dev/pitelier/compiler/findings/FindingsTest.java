package dev.pitelier.compiler.findings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.compiler.Compilation;
import dev.pitelier.compiler.PythonCompiler;
import dev.pitelier.compiler.linker.LibraryNames;
import dev.pitelier.compiler.syntax.Problem;
import dev.pitelier.vm.object.Modules;
import dev.pitelier.vm.searchpath.SearchPath;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the sources, ¶ is a line end. */
class FindingsTest {
    private static final String SCRIPT = "res://scripts/hero.py";
    private static final SearchPath PATH = SearchPath.ofGame(List.of(
                    SCRIPT,
                    "res://scripts/tuning.py",
                    "res://scripts/ai/brain.py",
                    "res://levels/cave.py",
                    "res://vendor/noise/__init__.py",
                    "res://vendor/queue.py"))
            .from(SCRIPT);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            import os                               | 1:8  | 'os' is not available       | pite.save
            import keyboard                         | 1:8  | 'keyboard' is not available | pite.held
            import asyncio                          | 1:8  | 'asyncio' is not available  | pite.start
            import threading                        | 1:8  | is not available            | pite.background
            from os.path import join                | 1:1  | 'os.path' is not available  | pite.save
            def f():¶    import numpy as np         | 2:12 | 'numpy' is not available    | pite.Vec2
            import pygame                           | 1:8  | 'pygame' is not available   | import pite
            import tunning                          | 1:8  | No module named 'tunning'   | 'tuning'
            import cave                             | 1:8  | No module named 'cave'      | levels.cave
            import ai.pulse                         | 1:8  | No module named 'ai.pulse'  | pulse.py
            from .nothing import x                  | 1:1  | No module named '.nothing'  | nothing.py
            from math import sqroot                 | 1:18 | 'math' has no 'sqroot'      | 'sqrt'
            x = eval("1")                           | 1:5  | eval() is not available     | int()
            class C:¶    f = open("a")              | 2:9  | open() is not available     | pite.save
            name = input()                          | 1:8  | would freeze the game       | await pite.ask
            import time as t¶t.sleep(1)             | 2:1  | would freeze the game       | await pite.wait
            from time import sleep                  | 1:18 | would freeze the game       | Timer
            from time import *¶sleep(1)             | 2:1  | would freeze the game       | Timer
            z = 1 + 2j                              | 1:9  | complex numbers             | pite.Vec2
            z = complex(1, 2)                       | 1:5  | complex numbers             | pite.Vec2
            try: pass¶except* KeyError: pass        | 2:1  | except* is not available    | plain except
            class C:¶    def __del__(self): pass    | 2:5  | __del__ is never called     | _exit_tree
            """)
    void whatCannotRunIsAnErrorThatSaysWhatToUse(String source, String place, String message, String fix) {
        assertThat(findings(source)).singleElement().satisfies(problem -> {
            assertThat(problem.isError()).isTrue();
            assertThat(problem.line() + ":" + problem.column()).isEqualTo(place);
            assertThat(problem.message()).contains(message);
            assertThat(problem.fix()).contains(fix);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            speed = 1¶print(sped, sped)                                   | 'speed'
            import sys¶sys.settrace(None)                                 | docs/python.md
            x = true                                                      | True
            random.random()                                               | import random
            class C:¶    def jump(): pass                                 | def jump(self):
            class C:¶    def _process(delta): pass                        | (self, delta)
            class C:¶    def f(height): self.y = height                   | first parameter
            class C:¶    speed = 1¶    def f(self): return speed          | 'self.speed'
            class C:¶    def _init_(self): pass                           | two underscores
            x = 1¶x == 2                                                  | use =
            x = 1¶print(x is 1)                                           | Compare values with ==
            assert (1, "why")                                             | assert condition
            """)
    void aLikelySlipIsAWarning(String source, String fix) {
        assertThat(findings(source)).singleElement().satisfies(problem -> {
            assertThat(problem.isError()).isFalse();
            assertThat(problem.fix()).contains(fix);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "import pite, math, tuning, ai.brain, levels.cave, noise, queue, collections.abc",
                "from . import tuning¶from .ai import brain¶from ..levels import cave",
                "from typing import List¶from collections import abc, UserDict¶import json¶json.decoder",
                "try: import numpy¶except ImportError: pass",
                "from typing import TYPE_CHECKING¶if TYPE_CHECKING: import os",
                "def open(door): pass¶def f(input, eval): return open(input), eval",
                "import sys¶def f(sys): return sys.mine",
                "import math¶math.mine = 1¶print(math.mine)",
                "print(isinstance(1, (int, complex)))",
                "from tuning import *¶print(SPEED)",
                "def f():¶    global late¶    late = 1¶print(late, __name__)",
                "class C:¶    @staticmethod¶    def make(): pass¶    def __int__(self): return 1"
            })
    void soundCodeHasNoFindings(String source) {
        assertThat(findings(source)).isEmpty();
    }

    @Test
    void theListOfBuiltInsIsTheVms() {
        assertThat(Stream.concat(LibraryNames.in("builtins").stream(), Modules.BUILT_INS_IN_PYTHON.keySet().stream()))
                .filteredOn(name -> !name.matches("__.*__|True|False|None") && !BuiltInNames.ABSENT.containsKey(name))
                .containsExactlyInAnyOrderElementsOf(BuiltInNames.PRESENT.stream()
                        .filter(name -> !name.startsWith("__"))
                        .toList());
    }

    @Test
    void errorsAreKeptWhenThereAreTooManyFindings() {
        List<Problem> problems = findings("x = 1¶" + "x == 1¶".repeat(500) + "import os");
        assertThat(problems).hasSize(Findings.MAX_PER_SCRIPT).last().matches(Problem::isError);
    }

    private static List<Problem> findings(String source) {
        return Findings.inGame(
                (Compilation.Compiled) PythonCompiler.compile("hero", SCRIPT, source.replace('¶', '\n')), PATH);
    }
}

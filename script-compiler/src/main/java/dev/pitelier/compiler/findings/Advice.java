package dev.pitelier.compiler.findings;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What to use in place of the modules that people reach for and that we lack. */
final class Advice {
    static final String FILES = "A game has no files. Keep scores and progress in pite.save, and put fixed data in a"
            + " .py file that you import.";

    private static final Map<String, String> FOR_MODULES = new HashMap<>();

    static {
        advise("os pathlib shutil glob tempfile fileinput zipfile tarfile sqlite3 shelve dbm mmap stat", FILES);
        advise("pickle marshal csv configparser tomllib yaml xml plistlib", "Use json, or a .py file that you import.");
        advise(
                "numpy scipy pandas sympy torch tensorflow sklearn numba cython",
                "It needs compiled code, which a game cannot load. Use lists, math, array, statistics and pite.Vec2.");
        advise("cmath", MissingSyntax.INSTEAD_OF_COMPLEX);
        advise(
                "pygame pyglet arcade pgzrun pyxel ursina panda3d kivy",
                "Pitelier is the engine here: import pite, and build the game from nodes in a scene.");
        advise(
                "turtle tkinter curses matplotlib PIL cv2 PyQt5 PyQt6 PySide6 wx",
                "Draw with Sprite2D and Canvas2D nodes, and make menus from Label and Button nodes.");
        advise("winsound playsound wave pyaudio", "Play sounds with pite.play.");
        advise("keyboard pynput msvcrt termios tty getpass", "Read keys with pite.held and pite.pressed.");
        advise(
                "threading _thread multiprocessing concurrent",
                "Run a long calculation with pite.background, or an async function alongside with pite.start.");
        advise(
                "asyncio sched signal",
                "An async def needs no library here: await pite.wait(seconds) in it, and run it with pite.start.");
        advise("queue", "Use collections.deque, or heapq for priorities.");
        advise(
                "socket ssl http urllib requests httpx aiohttp webbrowser smtplib ftplib email select selectors flask",
                "A game cannot reach the network. Put what it needs in the project.");
        advise(
                "subprocess ctypes platform argparse getopt optparse site sysconfig winreg resource",
                "A game runs in a sandbox, with no operating system to call. Use pite.export for settings.");
        advise("datetime calendar zoneinfo timeit", "A game has no wall clock. Use time.time(), which is game time.");
        advise("logging warnings traceback pdb pprint", "Use print(): it writes to the console.");
        advise("unittest doctest pytest", "Write test_ functions with assert in tests/, and run: pitelier test");
        advise("decimal fractions", "Count in whole units, such as cents, or use float with round().");
        advise("secrets uuid", "Use random, or count upward with itertools.count.");
        advise(
                "ast code codeop dis inspect importlib runpy tokenize symtable pkgutil",
                "A game holds no compiler. Use plain imports, getattr() and dir().");
        advise("weakref gc atexit tracemalloc", "Keep ordinary references, and drop them when you are done.");
        advise(
                "base64 binascii bz2 cProfile cmd codecs contextvars difflib encodings errno filecmp fnmatch gettext"
                        + " graphlib gzip hashlib hmac html ipaddress linecache locale lzma mimetypes profile"
                        + " reprlib shlex unicodedata zlib copyreg",
                "Pitelier has part of the standard library: see docs/python.md. A module that is plain Python can be"
                        + " copied into vendor/.");
    }

    private Advice() {}

    static @Nullable String forModule(String topLevelName) {
        return FOR_MODULES.get(topLevelName);
    }

    private static void advise(String modules, String advice) {
        List.of(modules.split(" ", -1)).forEach(module -> FOR_MODULES.put(module, advice));
    }
}

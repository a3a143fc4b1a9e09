package dev.pitelier.engine.shaders;

import dev.pitelier.engine.console.Problem;

/** Finds the line in a driver's complaint: {@code ERROR: 0:3: text}, {@code 0:3(7): text} or {@code 0(3) : text}. */
final class CompilerLog {
    private static final int MAX_DIGITS = 7;

    private CompilerLog() {}

    static Problem firstProblem(String path, String log) {
        int start = Math.max(0, log.indexOf("ERROR: "));
        int end = log.indexOf('\n', start);
        String message = log.substring(start, end < 0 ? log.length() : end)
                .replace("ERROR: ", "")
                .trim();
        int line = 0;
        if (message.startsWith("0:") || message.startsWith("0(")) {
            int at = 2;
            for (; at < Math.min(message.length(), 2 + MAX_DIGITS) && isDigit(message.charAt(at)); at++) {
                line = line * 10 + message.charAt(at) - '0';
            }
            message = message.substring(message.indexOf(':', at) + 1).trim();
        }
        String fix = line == 0 ? " The file must define vec4 fragment()." : "";
        return new Problem(
                Problem.Severity.ERROR,
                path,
                line,
                "",
                "The shader does not compile, so it is not used: " + message + "." + fix,
                log);
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}

package dev.pitelier.cli.project;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.LineIndex;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.cli.terminal.Terminal;
import dev.pitelier.cli.terminal.Terminal.Style;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** Shows findings to people, with the source line, a caret and the fix, and spells them for tools. */
public final class DiagnosticPrinter {
    /** How much of a long line is shown on each side of the caret. */
    private static final int CONTEXT = 60;

    private final Terminal terminal;
    private final ProjectFiles files;
    private String lastFile = "";
    private LineIndex lastLines = new LineIndex("", "");

    public DiagnosticPrinter(Terminal terminal, ProjectFiles files) {
        this.terminal = terminal;
        this.files = files;
    }

    public void print(Diagnostic diagnostic) {
        Location at = diagnostic.location();
        Style style = diagnostic.isError() ? Style.RED : Style.YELLOW;
        Consumer<String> out = diagnostic.isError() ? terminal::result : terminal::remark;
        out.accept((at.file() == null ? "" : terminal.styled(Style.BOLD, plain(at + ": ")))
                + terminal.styled(style, word(diagnostic.severity()) + ": ")
                + plain(diagnostic.message()));
        String line = sourceLine(at);
        if (!line.isBlank()) {
            int column = Math.clamp(at.column() - 1L, 0, line.length());
            int from = Math.max(0, column - CONTEXT);
            int to = Math.min(line.length(), column + CONTEXT);
            String gutter = "%5d | ".formatted(at.line());
            out.accept(terminal.styled(Style.DIM, gutter) + plain(line.substring(from, to)));
            out.accept(terminal.styled(Style.DIM, " ".repeat(gutter.length() - 2) + "| ")
                    + " ".repeat(width(line.substring(from, column)))
                    + terminal.styled(
                            style,
                            "^"
                                    .repeat(Math.max(
                                            1, width(line.substring(column, Math.min(to, column + at.length())))))));
        }
        if (!diagnostic.isError() || terminal.isVerbose()) out.accept("  why: " + plain(diagnostic.why()));
        out.accept("  fix: " + plain(diagnostic.fix()));
        out.accept("");
    }

    private String sourceLine(Location at) {
        String file = at.file();
        if (file == null || at.line() == 0) return "";
        if (!file.equals(lastFile))
            lastLines = new LineIndex(file, new Findings().or("", () -> files.text(ResPath.of(file))));
        lastFile = file;
        return lastLines.line(at.line());
    }

    /** A file's text must not steer the terminal. */
    private static String plain(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }

    /** Terminals give accents no column, and East Asian letters and emoji two. */
    private static int width(String text) {
        return text.codePoints()
                .map(c -> Character.getType(c) == Character.NON_SPACING_MARK
                        ? 0
                        : Character.isIdeographic(c)
                                        || Character.isEmojiPresentation(c)
                                        || (c >= 0x3040 && c <= 0x30ff)
                                        || (c >= 0xac00 && c <= 0xd7a3)
                                ? 2
                                : 1)
                .sum();
    }

    public static Map<String, Object> toJson(Diagnostic diagnostic) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("severity", word(diagnostic.severity()));
        json.put("kind", word(diagnostic.kind()));
        json.put("location", toJson(diagnostic.location()));
        json.put("message", diagnostic.message());
        json.put("why", diagnostic.why());
        json.put("fix", diagnostic.fix());
        return json;
    }

    static Map<String, Object> toJson(Location at) {
        Map<String, Object> json = new LinkedHashMap<>();
        if (at.file() != null) json.put("file", at.file());
        if (at.node() != null) json.put("node", at.node());
        if (at.line() > 0) json.put("line", at.line());
        if (at.column() > 0) json.put("column", at.column());
        return json;
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** {@code 1 error}, {@code 2 errors}. */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}

package dev.pitelier.ide.classroom.classes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.ide.rules.Refusal;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Finds the students' names in a list as a spreadsheet saves it, or as someone pastes it. */
public final class Roster {
    public static final int MAX_BYTES = 1 << 20;
    private static final int MAX_TITLE_ROWS = 10;
    private static final Pattern FIRST = Pattern.compile(
            "(student|pupil|legal|preferred)?(firstname|first|givenname|forename)|vorname|prenom|nombre|nome|voornaam");
    private static final Pattern LAST = Pattern.compile(
            "(student|pupil|legal|preferred)?(lastname|last|surname|familyname)|nachname|familienname|nomdefamille|apellidos?|cognome|achternaam");
    private static final Pattern WHOLE =
            Pattern.compile("(student|pupil|full|display)?names?|students?|pupils?|nom|eleve|schuler|alumno|naam");

    /** Which columns hold the name, and the row at which names start. */
    private record Layout(List<Integer> columns, int start) {}

    private Roster() {}

    /** UTF-8 or UTF-16, with or without a byte order mark; anything else is read as Windows-1252. */
    public static String decode(byte[] file) {
        if (file.length > MAX_BYTES) {
            throw tooLarge();
        }
        if (file.length >= 4
                && ((file[0] == 'P' && file[1] == 'K' && file[2] == 3)
                        || (file[0] == (byte) 0xd0 && file[1] == (byte) 0xcf))) {
            throw Refusal.invalid(
                    "That is a workbook. In the spreadsheet choose Save As, then CSV, or copy the names and paste them here.");
        }
        if (file.length >= 2 && (file[0] & 0xfe) == 0xfe && (file[1] & 0xfe) == 0xfe) {
            return new String(file, StandardCharsets.UTF_16);
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(file)).toString().replaceFirst("^\ufeff", "");
        } catch (CharacterCodingException notUtf8) {
            return new String(file, Charset.forName("windows-1252"));
        }
    }

    public static List<String> names(String text) {
        if (text.length() > MAX_BYTES) {
            throw tooLarge();
        }
        List<List<String>> rows = rows(text.replaceFirst("^\ufeff?(sep=.\\R)?", ""));
        Layout layout = headed(rows).orElseGet(() -> guessed(rows));
        List<String> names = rows.stream()
                .skip(layout.start)
                .map(row -> layout.columns.stream()
                        .map(column -> cell(row, column))
                        .collect(Collectors.joining(" "))
                        .strip())
                .filter(name -> !name.isEmpty())
                .map(name -> name.replaceFirst("^([^,]+), ?([^,]+)$", "$2 $1"))
                .toList();
        if (names.size() > Enrolment.MAX_STUDENTS) {
            throw tooLarge();
        }
        return names;
    }

    private static Refusal tooLarge() {
        return Refusal.tooLarge("A roster may have " + Enrolment.MAX_STUDENTS + " names and 1 MB. Split it.");
    }

    private static List<List<String>> rows(String text) {
        String unquoted = text.replaceAll("\"[^\"]*\"", "");
        // On a tie the comma loses, since it also stands in "Lovelace, Ada".
        String separator = Stream.of("\t", ";", ",")
                .max(Comparator.comparingLong(mark ->
                        unquoted.lines().filter(line -> line.contains(mark)).count()))
                .orElseThrow();
        try (CSVParser parser = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setTrailingData(true)
                .get()
                .parse(new StringReader(text))) {
            return parser.stream()
                    .map(row -> row.stream()
                            .map(cell ->
                                    cell.replaceAll("[\\p{Z}\\p{Cntrl}]+", " ").strip())
                            .toList())
                    .filter(row -> filled(row) > 0)
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw Refusal.invalid(
                    "The list has a quotation mark that is never closed. Remove it, or save the list again as CSV.");
        }
    }

    private static Optional<Layout> headed(List<List<String>> rows) {
        Optional<Layout> found = Optional.empty();
        // The last one wins, since a title above the headings may be "Students".
        for (int at = 0; at < Math.min(rows.size(), MAX_TITLE_ROWS); at++) {
            int first = column(rows.get(at), FIRST);
            int last = column(rows.get(at), LAST);
            int whole = column(rows.get(at), WHOLE);
            List<Integer> columns = first >= 0 ? List.of(first, last >= 0 ? last : whole) : List.of(whole, last);
            boolean amongNames = found.isPresent() && at > found.get().start;
            if (!amongNames && columns.stream().anyMatch(column -> column >= 0)) {
                found = Optional.of(new Layout(
                        columns.stream().filter(column -> column >= 0).toList(), at + 1));
            }
        }
        return found;
    }

    private static int column(List<String> row, Pattern heading) {
        return IntStream.range(0, row.size())
                .filter(at -> heading.matcher(Normalizer.normalize(row.get(at), Normalizer.Form.NFD)
                                .toLowerCase(Locale.ROOT)
                                .replaceAll("[^\\p{L}\\p{N}]", ""))
                        .matches())
                .findFirst()
                .orElse(-1);
    }

    /** With no headings: the first two columns of words, below a first row that is a title. */
    private static Layout guessed(List<List<String>> rows) {
        boolean titled = rows.size() > 1
                && filled(rows.getFirst()) == 1
                && (rows.stream().skip(1).allMatch(row -> filled(row) > 1)
                        || (!isWords(String.join("", rows.getFirst()))
                                && rows.stream().skip(1).allMatch(row -> isWords(row.getFirst()))));
        List<List<String>> body = rows.subList(titled ? 1 : 0, rows.size());
        List<Integer> columns = IntStream.range(
                        0, Math.min(50, body.stream().mapToInt(List::size).max().orElse(0)))
                .filter(at -> {
                    List<String> cells = body.stream()
                            .map(row -> cell(row, at))
                            .filter(cell -> !cell.isEmpty())
                            .toList();
                    return 2 * cells.stream().filter(Roster::isWords).count() > cells.size();
                })
                .limit(2)
                .boxed()
                .toList();
        return new Layout(columns.isEmpty() ? List.of(0) : columns, titled ? 1 : 0);
    }

    private static boolean isWords(String cell) {
        return cell.codePoints().noneMatch(letter -> Character.isDigit(letter) || letter == '@');
    }

    private static long filled(List<String> row) {
        return row.stream().filter(cell -> !cell.isEmpty()).count();
    }

    private static String cell(List<String> row, int column) {
        return column < row.size() ? row.get(column) : "";
    }
}

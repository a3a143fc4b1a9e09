package dev.pitelier.ide.classroom.classes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.ide.rules.Refusal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RosterTest {
    private static final List<String> NAMES = List.of("Zoë Müller", "Sam O’Neil", "Zoë Müller");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Zoë Müller\nSam O’Neil\nZoë Müller",
                "Class 7B\nZoë Müller\n\n Sam\u00a0O’Neil \nZoë Müller\n",
                "Students;;\r\n;;\r\nSurname;First Name;E-mail\r\nMüller;Zoë;z@example.org\r\n;;\r\nO’Neil;Sam;\r\nMüller;Zoë;\r\n",
                "sep=;\nName;Vorname\nMüller;Zoë\nO’Neil;Sam\nMüller;Zoë",
                "No.,Student name\n1,\"Müller, Zoë\"\n2,\"O’Neil, Sam\"\n3,\"Müller, Zoë\"",
                "Autumn term\n1\tZoë\tMüller\t7B\n2\tSam\tO’Neil\t7B\n3\tZoë\tMüller\t7B",
            })
    void aListReadsTheSameHoweverItWasSaved(String list) {
        for (byte[] file : List.of(
                list.getBytes(UTF_8),
                ("\ufeff" + list).getBytes(UTF_8),
                ("\ufeff" + list).getBytes(StandardCharsets.UTF_16LE),
                list.getBytes(Charset.forName("windows-1252")))) {
            assertThat(Roster.names(Roster.decode(file))).isEqualTo(NAMES);
        }
    }

    @Test
    void whatCannotBeAListIsRefusedWithAFix() {
        assertThatThrownBy(() -> Roster.decode(new byte[] {'P', 'K', 3, 4})).hasMessageContaining("Save As");
        assertThatThrownBy(() -> Roster.names("\"Ada\nBen")).hasMessageContaining("quotation mark");
        assertThatThrownBy(() -> Roster.names("Ada\n".repeat(301))).hasMessageContaining("300 names");
    }

    @Property(tries = 300, seed = "1")
    void anyBytesGiveSingleLinesOrARefusal(@ForAll byte[] file) {
        try {
            assertThat(Roster.names(Roster.decode(file)))
                    .allMatch(name -> !name.isBlank() && name.lines().count() == 1);
        } catch (Refusal refusal) {
            assertThat(refusal.getMessage()).endsWith(".");
        }
    }
}

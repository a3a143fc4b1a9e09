package dev.pitelier.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GlobalFlagsTest {
    @TempDir
    Path folder;

    @Test
    void jsonMayStandBeforeOrAfterTheCommand() {
        for (CommandRun run : new CommandRun[] {
            CommandRun.in(folder, "--json", "new", "before"), CommandRun.in(folder, "new", "after", "--json")
        }) {
            assertThat(run.exitCode()).isZero();
            assertThat(run.json().get("schema_version").asInt()).isEqualTo(1);
            assertThat(run.json().get("command").asString()).isEqualTo("new");
            assertThat(run.json().get("ok").asBoolean()).isTrue();
        }
    }

    @Test
    void aFailureExitsWithOneAndFillsTheEnvelopesError() {
        CommandRun.in(folder, "new", "twice");
        CommandRun run = CommandRun.in(folder, "new", "twice", "--json");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.json().get("ok").asBoolean()).isFalse();
        assertThat(run.json().at("/error/message").asString()).contains("twice");
        assertThat(run.json().at("/error/chain").isArray()).isTrue();
    }

    @Test
    void badUsageExitsWithTwoAndSuggestsTheNearCommand() {
        CommandRun run = CommandRun.in(folder, "chek");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("pitelier check");
        assertThat(CommandRun.in(folder, "chek", "--json").json().get("ok").asBoolean())
                .isFalse();
    }

    @Test
    void colourIsOffInAPipeUnlessAskedFor() {
        assertThat(CommandRun.in(folder, "--help").out()).contains("Usage").doesNotContain("\033[");
        assertThat(CommandRun.in(folder, "--color", "always", "--help").out()).contains("\033[");
    }
}

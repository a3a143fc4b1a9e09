package dev.pitelier.cli.editor;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pitelier.cli.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DebuggingIT extends EditorScenario {
    private static final String RUNNER = "scripts/runner.py";

    /** Someone who has run at all is left with no pace by the tenth second, and the next stride divides by it. */
    private static final String TIRING = """
            import pite


            class Runner(pite.Sprite2D):
                second_passed = pite.signal(int)

                def _ready(self) -> None:
                    self.clock = 0.0
                    self.paces = [10]
                    self.has_run = False
                    self.second_passed.connect(self.on_second)

                def on_second(self, second: int) -> None:
                    print("second", second)
                    if self.has_run:
                        self.paces.append(10 - second)

                def _process(self, delta: float) -> None:
                    if pite.action.held("go") and not self.has_run:
                        self.has_run = True
                        print("off")
                    before = int(self.clock)
                    self.clock += delta
                    if int(self.clock) > before:
                        self.second_passed.emit(int(self.clock))
                    self.position.x += delta / self.paces[-1]
            """;

    private static final String BUSY = """
            import pite


            class Runner(pite.Sprite2D):
                def _ready(self) -> None:
                    self.frames = 0
                    self.huge = list(range(1_000_000))

                def count(self) -> int:
                    total = 0
                    for i in range(500_000):
                        total += i
                    return total

                def _process(self, delta: float) -> None:
                    self.frames += 1
                    if self.frames == 20:
                        self.huge[123_456] = -1
                        total = self.count()
                        print("counted", total)
            """;

    @TempDir
    Path folder;

    private Debugger debugger;

    @BeforeEach
    void findTheDebugger() {
        debugger = new Debugger(page);
    }

    @AfterEach
    void stopTheGame() {
        page.evaluate("pitelier.run('stop'); pitelier.run('clear-breakpoints')");
    }

    private void open(String script, String lastLine) {
        write(RUNNER, script);
        editor.files.open(RUNNER);
        editor.code.shows(lastLine);
    }

    @Test
    void aLateBugIsStoppedOnTracedBackMendedReplayedAndKeptAsATest() throws IOException {
        open(TIRING, "self.paces[-1]");
        editor.play();
        editor.hold("ArrowRight", () -> editor.console.shows("off"));

        debugger.awaitStop("delta / self.paces[-1]");
        debugger.shows("ZeroDivisionError");
        editor.console.shows("second 10");
        assertThat(debugger.hover("self.paces[-1]", "paces")).containsText("2, 1, 0]");
        visit.inspect("debug-error");

        page.keyboard().press("F4");
        debugger.shows("runs next");
        debugger.step("F4", "self.paces.append(10 - second)");
        debugger.shows("on_second returns");
        debugger.open("self");
        assertThat(debugger.variable("paces")).containsText("2, 1, 0]");
        page.keyboard().press("F4");
        assertThat(debugger.variable("paces")).containsText("2, 1]");
        debugger.holds("second", "10");
        assertThat(debugger.stack.root().locator("code")).hasText(new String[] {"Runner.on_second", "Runner._process"});
        visit.inspect("debug-handler");

        // A breakpoint that is set afterwards leads to the second before, and a mark back to the error.
        int failing = debugger.frame();
        debugger.toggleBreakpoint("self.paces.append");
        page.keyboard().press("Shift+F4");
        debugger.holds("second", "9");
        assertTrue(debugger.frame() < failing);
        debugger.press("Remove all breakpoints");
        debugger.pick(1);
        debugger.awaitStop("delta / self.paces[-1]");
        assertEquals(failing, debugger.frame());

        editor.code.replace("10 - second", "max(1, 10 - second)");
        debugger.press("Replay with my new code");
        debugger.shows("The recording ends here, after " + failing + " frames");
        editor.console.shows("second 10");
        assertThat(editor.console.root()).not().containsText("ZeroDivisionError");

        debugger.press("Save this run as a test");
        Dialog dialog = editor.dialog("Save this run as a test");
        dialog.press("Save");
        dialog.shows("Name the test");
        dialog.root().locator("input").fill("Pace stays above zero!");
        dialog.finish("Save");
        editor.awaitTab("test_pace_stays_above_zero.py");
        visit.inspect("debug-test");

        assertTrue(saved("assets.pite.toml").contains("tests/test_pace_stays_above_zero.py"));
        copyTo(folder);
        CommandRun after = CommandRun.in(folder, "test");
        assertEquals(0, after.exitCode(), after.out() + after.err());
        Files.writeString(folder.resolve(RUNNER), TIRING);
        CommandRun before = CommandRun.in(folder, "test");
        assertEquals(1, before.exitCode());
        assertTrue(before.out().contains("ZeroDivisionError"), before.out());
    }

    @Test
    void breakpointsFollowEditsAndLongFramesAndHugeValuesAreReadInParts() {
        open(BUSY, "counted");
        debugger.toggleBreakpoint("total = self.count()");
        editor.code.replace("import pite", "import pite\n\n# Two more lines.");
        editor.control("Play");

        debugger.awaitStop("total = self.count()");
        debugger.shows("Only 1,000 steps are kept");
        debugger.open("self");
        debugger.holds("huge", "<list of 1000000 items>");
        debugger.variable("huge").click();
        debugger.variable("120000 … 129999").click();
        debugger.variable("123400 … 123499").click();
        debugger.holds("123456", "-1");
        debugger.step("F4", "self.huge[123_456] = -1");
        debugger.holds("123456", "123456");

        debugger.step("F10", "total = self.count()");
        debugger.step("F8", "total = 0");
        debugger.step("Shift+F8", "print(\"counted\", total)");
        debugger.holds("total", "124999750000");
        editor.code.select("total += i");
        page.keyboard().press("F9");
        debugger.step("Shift+F4", "total += i");
        debugger.holds("i", "499999");
        visit.inspect("debug-loop");

        editor.showTab("Profile");
        editor.panels.press("Measure");
        editor.panels.press("Lines of Runner.count");
        editor.panels.shows("500,000");
        visit.inspect("debug-profile");
        editor.panels.press("runner.py:11");
        assertThat(editor.code.activeLine()).containsText("def count");
    }

    @Test
    void playGoesOnFromAnEarlierFrameAndAReplayOfOtherCodeOffersItsCommit() throws IOException {
        editor.play();
        editor.hold("ArrowRight", () -> editor.console.shows("Reached -60 at 120"));
        editor.control("Pause");
        Path replay = folder.resolve("run.replay");
        page.waitForDownload(() -> debugger.press("Download the replay")).saveAs(replay);

        debugger.timeline.press("Home");
        assertThat(debugger.timeline).hasAttribute("aria-valuetext", Pattern.compile("Frame 1 of"));
        assertThat(editor.console.root()).not().containsText("Reached");
        visit.inspect("debug-timeline");
        debugger.press("Play from here");
        editor.hold("ArrowRight", () -> editor.console.shows("Reached -60 at 120"));
        editor.control("Stop");

        write("scripts/tuning.py", "SPEED = 900.0\n");
        choose(replay);
        Dialog offer = editor.dialog("A replay from another version");
        visit.inspect("debug-other-commit");
        offer.finish("Replay on " + lastCommit().shortId());
        debugger.shows("The recording ends here");
        editor.console.shows("Reached -60 at 120");
        choose(replay);
        editor.dialog("A replay from another version").finish("Replay with my code");
        editor.console.shows("Reached -60 at 900");

        choose(Files.writeString(folder.resolve("notes.replay"), "Not a run"));
        page.getByText("notes.replay: This is not a Pitelier replay.").waitFor();
    }

    private void choose(Path replay) {
        page.waitForFileChooser(() -> editor.menu("Open a replay")).setFiles(replay);
    }
}

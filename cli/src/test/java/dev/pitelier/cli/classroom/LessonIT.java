package dev.pitelier.cli.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.Media;
import com.microsoft.playwright.options.ScreenshotAnimations;
import com.microsoft.playwright.options.WaitForSelectorState;
import dev.pitelier.cli.ide.TestServer;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.templates.Lesson;
import dev.pitelier.testkit.Chromium;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** One lesson from start to end, in the browsers of a teacher and two students. */
class LessonIT {
    private static final String ROSTER =
            "Year 7 computing;;\r\n\r\nSurname;First name;Form\r\nMüller;Zoë;7B\r\n;;\r\n;=1+1;7B\r\nMüller;Zoë;7B\r\n";

    private final TestServer server = TestServer.shared();
    private final List<BrowserContext> contexts = new ArrayList<>();
    private Page teacher;
    private Page zoe;
    private Page sam;

    @AfterEach
    void closeBrowsers() {
        contexts.forEach(BrowserContext::close);
    }

    @Test
    void aTeacherAndTwoStudentsGetThroughALesson() throws IOException {
        teacher = newPage();
        zoe = newPage();
        sam = newPage();
        startAClassFromARoster();
        samJoinsByCode();
        setTheFirstLesson();
        zoeFailsMendsAndHandsIn();
        samBreaksHisGameAndAsksForHelp();
        theTeacherPausesAndShowsAScreen();
        theTeacherCommentsAndMarks();
        theGradebookAndTheGalleryHaveIt();
        aColleagueJoinsAndCommentsOnANode();
        theAdministratorSeesItAll();
    }

    private void startAClassFromARoster() {
        server.ide()
                .accounts()
                .create(server.account("admin"), "okafor", "Ms Okafor", TestServer.PASSWORD, Account.Role.TEACHER);
        server.signIn(teacher, "okafor");
        press(teacher, "New class");
        teacher.getByLabel("Name of the class").fill("7B Games");
        press(teacher, "Create class");
        tab(teacher, "Students");
        press(teacher, "Add students");
        teacher.locator("pitelier-roster-file input")
                .setInputFiles(new FilePayload("7b.csv", "text/csv", ROSTER.getBytes(Charset.forName("windows-1252"))));
        see(teacher, "New students: 3");
        assertThat(server.ide().accounts().find("zoe.m")).isEmpty();
        picture(teacher, "roster");
        press(teacher, "Create accounts");
        see(teacher.locator(".sign-in-card"));
        List<String> card =
                teacher.locator(".sign-in-card").first().locator(".card-value").allTextContents();
        picture(teacher, "cards");
        teacher.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        assertThat(teacher.getByText("Print these now").isVisible()).isFalse();
        assertThat(teacher.locator(".sign-in-card:visible").count()).isEqualTo(3);
        picture(teacher, "cards-printed");
        teacher.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.SCREEN));
        press(teacher, "Done");

        zoe.navigate(server.url("login"));
        zoe.locator("[name=username]").fill(card.get(1));
        zoe.locator("[name=password]").fill(card.get(2));
        press(zoe, "Sign in");
        see(zoe, "7B Games");
        picture(zoe, "home");
        link(zoe, "7B Games");
    }

    private void samJoinsByCode() {
        sam.navigate(server.url("code"));
        sam.getByLabel("Class code")
                .fill(teacher.locator(".board-code").textContent().toLowerCase(Locale.ROOT));
        picture(sam, "code");
        press(sam, "Next");
        sam.getByLabel("Your first and last name").fill("Sam Reyes");
        sam.locator("[name=password]").fill("my own secret");
        press(sam, "Join the class");
        see(sam, "sam.r");
        press(sam, "Start");
        link(sam, "7B Games");
        see(teacher, "Sam Reyes");
        picture(teacher, "students");
    }

    private void setTheFirstLesson() {
        tab(teacher, "Assignments");
        press(teacher, "New assignment");
        teacher.getByLabel("Due (optional)").fill("2099-03-01T15:00");
        picture(teacher, "new-assignment");
        press(teacher, "Create draft");
        press(teacher, "Publish");
        see(zoe, "Make it move");
        picture(teacher, "class");
        picture(zoe, "class-student");
        link(teacher, "Wall");
    }

    private void zoeFailsMendsAndHandsIn() {
        press(zoe, "Start");
        see(zoe, "The ship does not move yet.");
        picture(zoe, "task");
        press(zoe, "Run checks");
        see(zoe, "0 of 4 passed");
        see(zoe, "I held the right arrow, but the ship did not go right.");
        press(zoe, "Watch");
        see(zoe, "This is where the check stopped.");
        picture(zoe, "replay");
        press(zoe, "Close");

        write(zoe, new String(Lesson.all().getFirst().solution().get("scripts/ship.py"), UTF_8));
        picture(zoe, "failed");
        zoe.keyboard().press("F5");
        see(teacher.locator(".tile img"));
        zoe.keyboard().press("Shift+F5");
        press(zoe, "Hand in");
        zoe.locator("vaadin-dialog .primary").click();
        see(zoe, "4 of 4 passed");
        see(teacher, "5 of 5 passed");
        assertThat(Pattern.compile(".{0,80}(slow computer|test_speed)")
                        .matcher(zoe.content())
                        .results()
                        .map(found -> found.group()))
                .isEmpty();
    }

    private void samBreaksHisGameAndAsksForHelp() {
        press(sam, "Start");
        write(sam, "import pite\n\n\nclass Ship(pite.Sprite2D)\n");
        press(sam, "Raise your hand");
        see(teacher.locator(".tile.raised .tile-error"));
        assertThat(teacher.locator(".tile.raised").textContent()).contains("Sam Reyes", "ship.py:4");
        picture(teacher, "wall");
    }

    private void theTeacherPausesAndShowsAScreen() {
        press(teacher, "Pause everyone");
        see(sam, "Eyes up front");
        picture(sam, "paused");
        press(teacher, "Let everyone go on");
        sam.locator(".curtain").waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.HIDDEN));

        String own = sam.url().replaceFirst("\\?.*", "");
        choose(teacher.locator(".tile:has(img)"), "Show to the class");
        see(sam, "Your class is following this screen.");
        see(sam.locator(".cm-content", new Page.LocatorOptions().setHasText("pite.action.held")));
        picture(sam, "following");
        press(teacher, "Stop showing");
        sam.waitForURL(own);
        sam.close();
    }

    private void theTeacherCommentsAndMarks() {
        choose(teacher.locator(".tile:has(img)"), "Put in the gallery");
        teacher.locator(".tile:has(img) a").click();
        see(teacher, "as fast on a slow computer");
        teacher.locator(".cm-line", new Page.LocatorOptions().setHasText("SPEED = 400"))
                .click();
        picture(teacher, "teacher-checks");
        tab(teacher, "Comments");
        press(teacher, "Add a comment");
        teacher.getByLabel("ship.py, line 3").fill("Try <b>600</b> here.");
        press(teacher, "Comment");
        press(teacher, "Mark");
        teacher.locator("vaadin-dialog input").fill("A");
        teacher.getByLabel("Feedback").fill("Smooth flying.");
        press(teacher, "Save");

        see(zoe, "Smooth flying.");
        tab(zoe, "Comments");
        see(zoe, "Try <b>600</b> here.");
        picture(zoe, "comment");
    }

    private void theGradebookAndTheGalleryHaveIt() throws IOException {
        link(teacher, "Back to the wall");
        link(teacher, "7B Games");
        tab(teacher, "Gradebook");
        String csv = Files.readString(
                teacher.waitForDownload(() -> press(teacher, "Download CSV")).path());
        assertThat(csv).contains("Zoë Müller,zoe.m,A,5,5,20", ",Smooth flying.", "'=1+1,11,", "Sam Reyes,sam.r,,,,,,");
        picture(teacher, "gradebook");
        press(teacher, "Show on the board");
        see(teacher.locator(".large .qr"));
        picture(teacher, "board");

        link(zoe, "7B Games");
        tab(zoe, "Gallery");
        see(zoe.locator("button.card"));
        picture(zoe, "gallery");
        zoe.locator("button.card").click();
        see(zoe.locator("pitelier-showing[data-state=running]"));
        zoe.close();
    }

    private void aColleagueJoinsAndCommentsOnANode() {
        server.ide()
                .accounts()
                .create(server.account("admin"), "haddad", "Mr Haddad", TestServer.PASSWORD, Account.Role.TEACHER);
        teacher.keyboard().press("Escape");
        tab(teacher, "Students");
        press(teacher, "Add a teacher");
        teacher.locator("vaadin-dialog input").fill("haddad");
        teacher.locator("vaadin-dialog .primary").click();
        see(teacher, "Mr Haddad");

        server.signIn(teacher, "haddad");
        teacher.getByText("7B Games").click();
        tab(teacher, "Assignments");
        link(teacher, "Wall");
        teacher.locator(".tile:has(img) a").click();
        teacher.waitForURL("**/project/*");
        teacher.navigate(teacher.url().replaceFirst("\\?.*", "") + "?open=scenes/main.ptscn");
        teacher.getByRole(AriaRole.TREEITEM, new Page.GetByRoleOptions().setName(Pattern.compile("^Ship")))
                .click();
        tab(teacher, "Comments");
        press(teacher, "Add a comment");
        teacher.getByLabel("Ship in main.ptscn").fill("Start it lower down.");
        press(teacher, "Comment");
        see(teacher, "Start it lower down.");
        picture(teacher, "node-comment");
    }

    private void theAdministratorSeesItAll() {
        server.signIn(teacher, "admin", "admin");
        see(teacher, "Ms Okafor");
        picture(teacher, "admin");
        teacher.getByLabel("Find a person").fill("sam.r");
        see(teacher.locator("tbody:not(:has(tr + tr))"));
        choose(teacher.locator("tr", new Page.LocatorOptions().setHasText("Sam Reyes")), "Erase");
        teacher.getByLabel("Type sam.r to confirm.").fill("sam.r");
        press(teacher, "Erase");
        tab(teacher, "Audit log");
        see(teacher, "Erased an account");
        picture(teacher, "audit");
        assertThat(server.ide().accounts().find("sam.r")).isEmpty();
    }

    private Page newPage() {
        contexts.add(Chromium.newContext());
        return contexts.getLast().newPage();
    }

    private static void write(Page page, String script) {
        page.waitForURL("**/project/*");
        page.navigate(page.url() + "?open=scripts/ship.py");
        page.locator(".cm-content", new Page.LocatorOptions().setHasText("Write your code here"))
                .click();
        page.keyboard().press("Control+A");
        page.keyboard().insertText(script);
    }

    private static void press(Page page, String name) {
        page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(name).setExact(true))
                .first()
                .click();
    }

    private static void link(Page page, String name) {
        page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName(name).setExact(true))
                .click();
    }

    private static void tab(Page page, String name) {
        page.getByRole(AriaRole.TAB, new Page.GetByRoleOptions().setName(name)).click();
    }

    private static void choose(Locator owner, String item) {
        owner.locator("button.tool").click();
        owner.page()
                .getByRole(AriaRole.MENUITEM, new Page.GetByRoleOptions().setName(item))
                .click();
    }

    private static void see(Page page, String words) {
        see(page.getByText(words).filter(new Locator.FilterOptions().setVisible(true)));
    }

    private static void see(Locator locator) {
        locator.first().waitFor();
    }

    /** With {@code -Dpitelier.screenshots=DIR}, keeps a picture of each screen in both themes. */
    private static void picture(Page page, String name) {
        String folder = System.getProperty("pitelier.screenshots");
        if (folder != null) {
            for (String theme : List.of("dark", "light")) {
                page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme);
                page.screenshot(new Page.ScreenshotOptions()
                        .setAnimations(ScreenshotAnimations.DISABLED)
                        .setPath(Path.of(folder, name + "-" + theme + ".png")));
            }
        }
    }
}

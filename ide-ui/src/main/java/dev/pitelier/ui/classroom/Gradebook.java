package dev.pitelier.ui.classroom;

import static dev.pitelier.ui.widgets.Messages.text;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.assignments.Assignment;
import dev.pitelier.ide.classroom.assignments.Work;
import dev.pitelier.ide.classroom.classes.ClassId;
import dev.pitelier.ide.classroom.review.Marks;
import dev.pitelier.ide.classroom.review.Wall;
import dev.pitelier.ui.pages.Dates;
import dev.pitelier.ui.pages.Sheet;
import dev.pitelier.ui.widgets.Browser;
import dev.pitelier.ui.widgets.Buttons;
import dev.pitelier.ui.widgets.Layouts;
import java.net.URLEncoder;
import java.util.List;
import java.util.stream.Stream;

/** Every student against every published assignment. */
final class Gradebook {
    private Gradebook() {}

    static List<Component> content(School school, Account teacher, ClassId id) {
        Marks.Gradebook book = school.marks().gradebook(teacher, id);
        if (book.assignments().isEmpty() || book.lines().isEmpty()) {
            return List.of(Layouts.emptyState("rows-3", text("gradebook.empty")));
        }
        Sheet sheet = new Sheet(
                text("class.gradebook"),
                Stream.concat(
                                Stream.of(text("class.name")),
                                book.assignments().stream().map(Assignment::title))
                        .toList());
        for (Marks.Line line : book.lines()) {
            sheet.addRow(Stream.concat(
                            Stream.of(new Span(line.student().displayName())),
                            line.tiles().stream().map(tile -> cell(school, teacher, tile)))
                    .toArray(Component[]::new));
        }
        return List.of(
                Layouts.div(
                        "row",
                        Layouts.span("muted grow", text("gradebook.advice")),
                        Buttons.plain(
                                "download",
                                text("gradebook.download"),
                                () -> Browser.download(
                                        "api/classes/" + id + "/gradebook.csv?zone="
                                                + URLEncoder.encode(Dates.zone().getId(), UTF_8),
                                        "gradebook.csv"))),
                sheet);
    }

    private static Component cell(School school, Account teacher, Wall.Tile tile) {
        Div cell = Layouts.div("row", Standing.handIn(tile.work(), tile.due()));
        tile.work().ifPresent(work -> {
            work.handIn()
                    .flatMap(Work.HandIn::checks)
                    .ifPresent(report -> cell.add(Layouts.span("muted", Standing.score(report))));
            cell.add(Layouts.styled(
                    Buttons.plain(
                            "pencil",
                            work.mark().isEmpty() ? text("mark.title") : work.mark(),
                            () -> MarkDialog.show(school, teacher, work)),
                    "quiet"));
        });
        return cell;
    }
}

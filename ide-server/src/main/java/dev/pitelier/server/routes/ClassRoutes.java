package dev.pitelier.server.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.AccountId;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.classes.ClassId;
import dev.pitelier.ide.people.PersonalData;
import dev.pitelier.ide.projects.ProjectId;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The files that teachers and students fetch: gradebooks, replays, the gallery's games, and a person's data. */
@RestController
@RequestMapping("/api")
final class ClassRoutes {
    private final School school;
    private final PersonalData personalData;
    private final SignedIn signedIn;

    ClassRoutes(School school, PersonalData personalData, SignedIn signedIn) {
        this.school = school;
        this.personalData = personalData;
        this.signedIn = signedIn;
    }

    @GetMapping("/classes/{id}/gradebook.csv")
    ResponseEntity<byte[]> gradebook(@PathVariable String id, @RequestParam(defaultValue = "UTC") String zone) {
        byte[] csv = school.marks()
                .csv(
                        signedIn.account(),
                        new ClassId(id),
                        ZoneId.getAvailableZoneIds().contains(zone) ? ZoneId.of(zone) : ZoneOffset.UTC);
        return ProjectRoutes.inert(new MediaType("text", "csv", UTF_8), csv)
                .header("Content-Disposition", "attachment")
                .body(csv);
    }

    @GetMapping("/classes/{id}/gallery/{project}/pack")
    ResponseEntity<byte[]> game(@PathVariable String id, @PathVariable String project) {
        return bytes(
                MediaType.APPLICATION_OCTET_STREAM,
                school.gallery().pack(signedIn.account(), new ClassId(id), new ProjectId(project)));
    }

    @GetMapping("/classes/{id}/gallery/{project}/picture")
    ResponseEntity<byte[]> picture(@PathVariable String id, @PathVariable String project) {
        return bytes(
                MediaType.IMAGE_PNG,
                school.gallery().picture(signedIn.account(), new ClassId(id), new ProjectId(project)));
    }

    @GetMapping("/projects/{id}/checks/{name}")
    ResponseEntity<byte[]> replay(@PathVariable String id, @PathVariable String name) {
        return bytes(
                MediaType.APPLICATION_OCTET_STREAM,
                school.testRuns().replay(signedIn.account(), new ProjectId(id), name));
    }

    @GetMapping("/people/{id}/data.zip")
    void export(@PathVariable String id, HttpServletResponse response) throws IOException {
        Account person = personalData.require(signedIn.account(), new AccountId(id));
        response.setContentType("application/zip");
        response.setHeader("Content-Disposition", "attachment");
        personalData.export(signedIn.account(), person.id(), response.getOutputStream());
    }

    private static ResponseEntity<byte[]> bytes(MediaType type, byte[] content) {
        return ProjectRoutes.inert(type, content).body(content);
    }
}

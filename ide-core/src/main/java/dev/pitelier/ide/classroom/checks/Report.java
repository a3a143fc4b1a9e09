package dev.pitelier.ide.classroom.checks;

import java.time.Instant;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/**
 * One run of an assignment's checks.
 *
 * @param trouble why there are no results, or empty
 */
public record Report(int format, long millis, List<Check> checks, String trouble) {
    private static final int FORMAT = 1;

    /** @param replay the name of its failed game among the copy's replays, or empty */
    public record Check(String title, boolean hidden, boolean passed, String why, String replay) {}

    public static Report of(List<Check> checks, String trouble) {
        return new Report(FORMAT, System.currentTimeMillis(), checks, trouble);
    }

    public static Report read(String stored) {
        return JsonMapper.shared().readValue(stored, Report.class);
    }

    public String stored() {
        return JsonMapper.shared().writeValueAsString(this);
    }

    public Instant time() {
        return Instant.ofEpochMilli(millis);
    }

    public int passed() {
        return (int) checks.stream().filter(Check::passed).count();
    }

    /** All that a student may know of it. */
    public Report visible() {
        return new Report(
                format, millis, checks.stream().filter(check -> !check.hidden).toList(), trouble);
    }
}

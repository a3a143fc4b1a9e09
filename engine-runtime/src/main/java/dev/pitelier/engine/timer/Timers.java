package dev.pitelier.engine.timer;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Signal;
import dev.pitelier.engine.tree.Nodes;

/** The Timer node type. */
public final class Timers {
    public static final Property WAIT_TIME = Property.number("wait_time", 1)
            .atLeast(0)
            .describedAs("Seconds between timeouts. Zero or less suspends the timer.");
    public static final Property ELAPSED =
            Property.number("current_elapsed", 0).atLeast(0).describedAs("Seconds counted toward the next timeout.");
    public static final Property ONE_SHOT =
            Property.bool("one_shot", false).since(ApiLevel.ONE).describedAs("Stops after one timeout.");
    public static final Property RUNNING =
            Property.bool("running", true).since(ApiLevel.ONE).describedAs("Whether the timer is counting.");
    public static final Signal TIMEOUT = Signal.of("timeout()", "The wait is over. At most once a frame.");

    public static final NodeType TIMER = NodeType.named("Timer", Nodes.NODE, "Emits timeout at intervals.")
            .properties(WAIT_TIME, ELAPSED, ONE_SHOT, RUNNING)
            .signals(TIMEOUT)
            .build();

    private Timers() {}
}

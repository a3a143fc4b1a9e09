package dev.pitelier.engine.parallel;

import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.app.Stage;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.schema.ApiLevel;
import java.util.List;

/** Parallel components, proxies and background jobs. Install it right after the scripts, whose hooks queue its work. */
public final class ParallelPlugin implements Plugin {
    static final String WAITER = "_Waiter";

    @Override
    public void install(AppBuilder app) {
        app.provide(Dispatcher.class, Dispatcher::new);
        for (Stage stage : List.of(Stage.TICK, Stage.PROCESS)) {
            app.system("parallel scripts", stage)
                    .needs(Dispatcher.class)
                    .runResumable(made -> made.get(Dispatcher.class).exchange());
        }
        ScriptApi api = ScriptApi.of(app)
                .fromLibrary("_parallel.game", "ParallelComponent", "Proxy", "Job", "proxy", "background");
        api.objectType(WAITER, "");
        api.objectType(
                        "ParallelComponent",
                        "A component whose hooks run on a worker. It shares no objects with the game.")
                .since(ApiLevel.ONE)
                .inLibrary("key: str", "What proxy() finds it by. Unless set before _ready, its node's id.");
        api.objectType("Proxy", "Reaches the state of a parallel component, from anywhere.")
                .since(ApiLevel.ONE)
                .inLibrary("key: str", "The component's key.")
                .inLibrary("get() -> Awaitable[Any]", "A deep copy of its attributes, as its last turn left them.")
                .inLibrary("wb()", "Writes back the attributes that were changed in the last copy.")
                .inLibrary("set(**fields: Any)", "Writes attributes without reading them first.");
        api.objectType("Job", "A function that is running on a worker.")
                .since(ApiLevel.ONE)
                .inLibrary("is_running() -> bool", "Whether its result has yet to arrive.")
                .inLibrary(
                        "__await__() -> Generator[Any, None, Any]",
                        "Gives what it returned, or raises what it raised.");
        api.module()
                .since(ApiLevel.ONE)
                .inLibrary(
                        "proxy(key: str | ParallelComponent) -> Proxy", "A proxy of the parallel component with a key.")
                .inLibrary(
                        "background(function: Callable[..., Any], *args: Any) -> Job",
                        "Starts a top-level function on a worker, with copies of the arguments.");
    }
}

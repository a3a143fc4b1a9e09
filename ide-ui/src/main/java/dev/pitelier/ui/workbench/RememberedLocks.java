package dev.pitelier.ui.workbench;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ui.scene.OpenScene;
import dev.pitelier.ui.widgets.Events;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Keeps locked nodes in the browser. A lock is one person's aid to pointing, so it is not in the scene's file. */
final class RememberedLocks {
    private Map<ResPath, Set<String>> stored = Map.of();

    private record Locks(Map<String, Set<String>> byScene) {}

    RememberedLocks(Workbench workbench) {
        OpenScene scene = workbench.scene();
        Events.on(workbench, "editor-locks", Locks.class, locks -> {
            var known = new HashMap<ResPath, Set<String>>();
            locks.byScene()
                    .forEach((path, ids) -> ResPath.tryOf(path)
                            .filter(workbench.project().files()::exists)
                            .ifPresent(file -> known.put(file, ids)));
            scene.restoreLocks(known);
        });
        scene.onContent(() -> {
            if (!scene.locks().equals(stored)) {
                stored = scene.locks();
                var byScene = new HashMap<String, Set<String>>();
                stored.forEach((path, ids) -> byScene.put(path.path(), ids));
                workbench.getElement().setPropertyBean("locks", new Locks(byScene));
            }
        });
    }
}

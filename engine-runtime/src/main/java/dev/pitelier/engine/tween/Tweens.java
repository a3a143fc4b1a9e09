package dev.pitelier.engine.tween;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.scene.Scenes;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Tree;
import java.util.ArrayList;
import java.util.List;

/** The tweens that are playing, in the order in which they began. */
final class Tweens {
    private final List<Tween> playing = new ArrayList<>();
    private final Clock clock;
    private final Tree tree;

    Tweens(App app) {
        clock = app.get(Clock.class);
        tree = app.get(Tree.class);
        app.get(Scenes.class).listen(new Scenes.Listener() {
            @Override
            public void rebuilding() {
                // They would drag edited nodes back to where the old scene had them.
                for (Tween tween : List.copyOf(playing)) {
                    tween.kill();
                }
            }
        });
    }

    void add(Tween tween) {
        if (!tween.listed) {
            tween.listed = true;
            playing.add(tween);
        }
    }

    void advance() {
        for (int i = 0, size = playing.size(); i < size; i++) {
            playing.get(i).advance(clock.delta(), tree.isPaused());
        }
        int kept = 0;
        for (int i = 0; i < playing.size(); i++) {
            Tween tween = playing.get(i);
            if (tween.needsTime()) {
                playing.set(kept++, tween);
            } else {
                tween.listed = false;
            }
        }
        while (playing.size() > kept) {
            playing.remove(playing.size() - 1);
        }
    }
}

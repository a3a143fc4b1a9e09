package dev.pitelier.engine.particles;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.app.Store;
import dev.pitelier.engine.drawing.Drawing;
import dev.pitelier.engine.lifecycle.Run;
import dev.pitelier.engine.pictures.Pictures;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Changes;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Tree;
import java.util.ArrayList;
import java.util.List;

/** Runs the emitters that are emitting or have living particles, as a resource. The others cost nothing. */
final class Emitters {
    /** Spreads the serial numbers of nodes over all seeds. */
    private static final int GOLDEN = 0x9E3779B9;

    private final Clock clock;
    private final Drawing drawing;
    private final Store<Emitter> emitters;
    private final Changes switched;
    private final List<Emitter> busy = new ArrayList<>();

    Emitters(App app) {
        clock = app.get(Clock.class);
        drawing = app.get(Drawing.class);
        emitters = app.store(Emitter.class);
        switched = app.get(Tree.class).track(Particles.PARTICLES).of(Particles.EMITTING);
        Pictures pictures = app.get(Pictures.class);
        Run run = app.get(Run.class);
        drawing.paint(Particles.PARTICLES, node -> {
            Emitter emitter = new Emitter(node, ((int) run.seed() + node.serial() + 1) * GOLDEN);
            emitters.put(node.entity(), emitter);
            return new ParticlePainter(emitter, pictures, !run.hasScripts());
        });
    }

    void restart(Node node) {
        Emitter emitter = emitters.get(node.entity());
        if (emitter != null) {
            emitter.clear();
        }
        node.set(Particles.EMITTING, true);
    }

    void burst(Node node, int count) {
        Emitter emitter = emitters.get(node.entity());
        if (emitter != null) {
            emitter.burst(count);
            wake(emitter);
            drawing.refresh(node);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    void advance() {
        for (Node node = switched.poll(); node != null; node = switched.poll()) {
            Emitter emitter = emitters.get(node.entity());
            if (emitter != null && node.isActive() && (node.bool(Particles.EMITTING) || emitter.count > 0)) {
                if (emitter.count == 0 && node.bool(Particles.PREWARM) && !node.bool(Particles.ONE_SHOT)) {
                    emitter.warm();
                }
                wake(emitter);
            }
        }
        int kept = 0;
        for (int i = 0, due = busy.size(); i < busy.size(); i++) {
            Emitter emitter = busy.get(i);
            if (i >= due) {
                // A handler of finished woke it. Were it to finish in this frame too, the frame might never end.
                busy.set(kept++, emitter);
                continue;
            }
            boolean present = emitters.get(emitter.node.entity()) == emitter && emitter.node.isActive();
            if (present && emitter.node.isRunning()) {
                advance(emitter);
            }
            emitter.listed = present && (emitter.count > 0 || emitter.node.bool(Particles.EMITTING));
            if (emitter.listed) {
                busy.set(kept++, emitter);
            } else if (present) {
                emitter.node.emit(Particles.FINISHED);
            }
        }
        while (busy.size() > kept) {
            busy.remove(busy.size() - 1);
        }
    }

    private void advance(Emitter emitter) {
        boolean hadStrays = emitter.hasStrays();
        emitter.advance(clock.delta());
        if (hadStrays != emitter.hasStrays()) {
            drawing.refresh(emitter.node);
        }
    }

    private void wake(Emitter emitter) {
        if (!emitter.listed) {
            emitter.listed = true;
            busy.add(emitter);
        }
    }
}

package dev.pitelier.engine.animation;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.app.Store;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.console.Spelling;
import dev.pitelier.engine.drawing.Drawing;
import dev.pitelier.engine.graphics.Picture;
import dev.pitelier.engine.lifecycle.Run;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.pictures.Pictures;
import dev.pitelier.engine.shaders.Shaders;
import dev.pitelier.engine.sprites.SpritePainter;
import dev.pitelier.engine.sprites.SpriteQuads;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Changes;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Tree;
import dev.pitelier.engine.tree.TreeListener;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Advances the animated sprites that are playing, as a resource. One that stands still costs nothing. */
final class Animator implements TreeListener {
    /** The most frames that an animation passes in one step, so that an absurd speed cannot stall the game. */
    private static final int MAX_STEPS = 1000;

    /** What a sprite remembers beyond its properties. */
    private static final class Progress {
        final Node node;
        String animation;

        /** The part of the current frame's time that has passed. */
        double fraction;

        @Nullable
        Boolean loopOverride;

        boolean finished;
        boolean listed;

        Progress(Node node) {
            this.node = node;
            animation = node.text(AnimatedSprites.ANIMATION);
        }
    }

    private final Pictures pictures;
    private final Clock clock;
    private final Store<Progress> progresses;
    private final Changes switched;
    private final List<Progress> playing = new ArrayList<>();
    private final Object[] signalArguments = new Object[1];
    private final boolean live;

    Animator(App app) {
        Tree tree = app.get(Tree.class);
        pictures = app.get(Pictures.class);
        clock = app.get(Clock.class);
        progresses = app.store(Progress.class);
        live = app.get(Run.class).hasScripts();
        switched = tree.track(AnimatedSprites.ANIMATED_SPRITE).of(AnimatedSprites.PLAYING);
        tree.listen(this);
        Shaders shaders = app.get(Shaders.class);
        Function<Node, @Nullable Picture> source = this::pictureOf;
        SpriteQuads quads = new SpriteQuads();
        app.get(Drawing.class)
                .paint(
                        AnimatedSprites.ANIMATED_SPRITE,
                        node -> new SpritePainter(node, AnimatedSprites.LOOK, source, shaders, quads));
    }

    @Override
    public void entered(Node node) {
        if (node.isA(AnimatedSprites.ANIMATED_SPRITE)) {
            String autoplay = node.text(AnimatedSprites.AUTOPLAY);
            if (live && !autoplay.isEmpty() && !node.bool(AnimatedSprites.PLAYING)) {
                node.set(AnimatedSprites.ANIMATION, autoplay);
                node.set(AnimatedSprites.PLAYING, true);
            }
            progresses.put(node.entity(), new Progress(node));
        }
    }

    /** A named animation starts over. Without a name, the current one goes on, or starts over if it had finished. */
    void play(Node node, @Nullable String name, @Nullable Boolean loopOverride) {
        Progress progress = progresses.get(node.entity());
        String wanted = name == null ? nameOf(node) : name;
        AtlasData atlas = pictures.atlasFor(node, node.text(AnimatedSprites.ATLAS));
        AtlasData.Animation animation =
                atlas == null ? null : atlas.animations().get(wanted);
        if (atlas != null && animation == null) {
            throw ScriptError.value(noSuchAnimation(node, atlas, wanted));
        }
        node.set(AnimatedSprites.ANIMATION, wanted);
        if (name != null || (progress != null && progress.finished)) {
            boolean backward = animation != null && node.number(AnimatedSprites.SPEED_SCALE) < 0;
            rewind(node, animation != null && backward ? animation.frames().size() - 1 : 0);
        }
        if (progress != null && (name != null || loopOverride != null)) {
            progress.loopOverride = loopOverride;
        }
        node.set(AnimatedSprites.PLAYING, true);
    }

    void rewind(Node node, int frame) {
        node.set(AnimatedSprites.FRAME, frame);
        Progress progress = progresses.get(node.entity());
        if (progress != null) {
            progress.animation = node.text(AnimatedSprites.ANIMATION);
            progress.fraction = 0;
            progress.finished = false;
        }
    }

    @SuppressWarnings("ReferenceEquality")
    void advance() {
        for (Node node = switched.poll(); node != null; node = switched.poll()) {
            Progress progress = progresses.get(node.entity());
            if (progress != null && !progress.listed) {
                progress.listed = true;
                playing.add(progress);
            }
        }
        int kept = 0;
        for (int i = 0; i < playing.size(); i++) {
            Progress progress = playing.get(i);
            Node node = progress.node;
            progress.listed =
                    progresses.get(node.entity()) == progress && node.isActive() && node.bool(AnimatedSprites.PLAYING);
            if (progress.listed) {
                playing.set(kept++, progress);
                if (node.isRunning()) {
                    advance(node, progress);
                }
            }
        }
        while (playing.size() > kept) {
            playing.remove(playing.size() - 1);
        }
    }

    private void advance(Node node, Progress progress) {
        AtlasData.Animation animation = animationOf(node);
        if (animation == null) {
            return;
        }
        if (!progress.animation.equals(node.text(AnimatedSprites.ANIMATION))) {
            progress.loopOverride = null;
            rewind(node, 0);
        }
        double speed = node.number(AnimatedSprites.SPEED_SCALE);
        progress.fraction += clock.delta() * animation.fps() * Math.abs(speed);
        int steps = (int) Math.min(MAX_STEPS, progress.fraction + Clock.EPSILON);
        if (steps == 0) {
            return;
        }
        progress.fraction = steps == MAX_STEPS ? 0 : Math.max(0, progress.fraction - steps);
        int count = animation.frames().size();
        int frame = indexOf(node, animation) + (speed < 0 ? -steps : steps);
        if (frame >= 0 && frame < count) {
            node.set(AnimatedSprites.FRAME, frame);
            return;
        }
        boolean loops = progress.loopOverride == null ? animation.loop() : progress.loopOverride;
        node.set(AnimatedSprites.FRAME, loops ? Math.floorMod(frame, count) : frame < 0 ? 0 : count - 1);
        node.set(AnimatedSprites.PLAYING, loops);
        progress.finished = !loops;
        signalArguments[0] = nameOf(node);
        node.emit(loops ? AnimatedSprites.LOOPED : AnimatedSprites.FINISHED, signalArguments);
    }

    private @Nullable Picture pictureOf(Node node) {
        if (node.text(AnimatedSprites.ATLAS).isEmpty()) {
            return null;
        }
        AtlasData.Animation animation = animationOf(node);
        Picture picture = animation == null
                ? null
                : pictures.frameFor(
                        node,
                        node.text(AnimatedSprites.ATLAS),
                        animation.frames().get(indexOf(node, animation)));
        return picture == null ? SpritePainter.MISSING : picture;
    }

    private AtlasData.@Nullable Animation animationOf(Node node) {
        AtlasData atlas = atlasOf(node);
        AtlasData.Animation animation =
                atlas == null ? null : atlas.animations().get(nameOf(node));
        if (atlas != null && animation == null) {
            node.warn(noSuchAnimation(node, atlas, nameOf(node)));
        }
        return animation == null || animation.frames().isEmpty() ? null : animation;
    }

    /** The chosen animation, or else the one that would start by itself, or else the atlas's first. */
    private String nameOf(Node node) {
        String name = node.text(AnimatedSprites.ANIMATION);
        name = name.isEmpty() ? node.text(AnimatedSprites.AUTOPLAY) : name;
        AtlasData atlas = name.isEmpty() ? atlasOf(node) : null;
        return atlas == null || atlas.animations().isEmpty()
                ? name
                : atlas.animations().keySet().iterator().next();
    }

    private @Nullable AtlasData atlasOf(Node node) {
        String path = node.text(AnimatedSprites.ATLAS);
        return path.isEmpty() ? null : pictures.atlasFor(node, path);
    }

    private static int indexOf(Node node, AtlasData.Animation animation) {
        return Math.max(0, Math.min(animation.frames().size() - 1, node.integer(AnimatedSprites.FRAME)));
    }

    private static String noSuchAnimation(Node node, AtlasData atlas, String name) {
        return node.text(AnimatedSprites.ATLAS) + " has no animation \"" + name + "\"."
                + Spelling.suggestion(name, atlas.animations().keySet());
    }
}

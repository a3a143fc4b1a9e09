package dev.pitelier.engine.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AppTest {
    private record Score(int points) {}

    private record Board(Score score) {}

    private final AppBuilder builder = new AppBuilder();
    private final List<String> log = new ArrayList<>();

    private static void run(App app, int times) {
        for (int i = 0; i < times; i++) {
            app.run(Stage.PROCESS);
        }
    }

    @Test
    void aMissingProviderFailsTheBuildAndNamesBothSides() {
        builder.system("show score", Stage.PROCESS).run(Score.class, score -> {});

        assertThatThrownBy(builder::build)
                .isInstanceOf(AppException.class)
                .hasMessageContainingAll("\"show score\"", "Score");
    }

    @Test
    void aSystemWaitsForALateResourceWhileOthersRun() {
        builder.promise(Score.class);
        builder.system("late", Stage.PROCESS).run(Score.class, score -> log.add("late " + score.points()));
        builder.system("other", Stage.PROCESS).run(app -> log.add("other"));
        App app = builder.build();

        run(app, 1);
        app.fulfil(Score.class, new Score(7));
        run(app, 1);

        assertThat(log).containsExactly("other", "late 7", "other");
    }

    @Test
    void aRunConditionIsAskedEveryTime() {
        int[] turn = {0};
        builder.system("count", Stage.PROCESS).run(app -> turn[0]++);
        builder.system("even", Stage.PROCESS).when(app -> turn[0] % 2 == 0).run(app -> log.add("turn " + turn[0]));

        run(builder.build(), 5);

        assertThat(log).containsExactly("turn 2", "turn 4");
    }

    @Test
    void aRunUntilDoneSystemRetires() {
        builder.system("load", Stage.PROCESS).runUntilDone(app -> log.add("try") && log.size() == 3);

        run(builder.build(), 10);

        assertThat(log).hasSize(3);
    }

    @Test
    void aLazyResourceIsMadeOnceAtFirstUse() {
        builder.provideLazily(Score.class, app -> {
            log.add("made");
            return new Score(1);
        });
        builder.provideLazily(Board.class, app -> new Board(app.get(Score.class)));
        App app = builder.build();
        assertThat(log).isEmpty();

        assertThat(app.get(Board.class).score()).isSameAs(app.get(Score.class));
        assertThat(log).containsExactly("made");
    }

    @Test
    void resourcesThatNeedEachOtherAreNamed() {
        builder.provide(Score.class, app -> app.get(Board.class).score());
        builder.provide(Board.class, app -> new Board(app.get(Score.class)));

        assertThatThrownBy(builder::build).hasMessageContaining("Making Score needs itself");
    }

    @Test
    void twoProvidersOfOneResourceAreRefused() {
        builder.insert(Score.class, new Score(1));

        assertThatThrownBy(() -> builder.promise(Score.class)).hasMessageContaining("Two plugins provide Score");
    }

    @Test
    void aWaitingStageResumesAtTheSystemThatWaited() {
        builder.system("first", Stage.TICK).run(app -> log.add("first"));
        builder.system("worker", Stage.TICK)
                .runResumable(app -> log.contains("answer") ? Progress.DONE : Progress.WAITING);
        builder.system("last", Stage.TICK).run(app -> log.add("last"));
        App app = builder.build();

        assertThat(app.run(Stage.TICK)).isEqualTo(Progress.WAITING);
        log.add("answer");

        assertThat(app.run(Stage.TICK)).isEqualTo(Progress.DONE);
        assertThat(log).containsExactly("first", "answer", "last");
    }

    @Test
    void deferredCommandsRunWhenTheStageEnds() {
        builder.system("first", Stage.PROCESS).run(app -> app.defer(() -> log.add("deferred")));
        builder.system("second", Stage.PROCESS).run(app -> log.add("second"));

        run(builder.build(), 1);

        assertThat(log).containsExactly("second", "deferred");
    }

    @Test
    void aQueryFindsTheLiveEntitiesThatAreInBothStores() {
        App app = builder.build();
        Store<String> names = app.store(String.class);
        Store<Score> scores = app.store(Score.class);
        for (String name : List.of("gone", "both", "name only")) {
            int entity = app.createEntity();
            names.put(entity, name);
            if (!name.equals("name only")) {
                scores.put(entity, new Score(entity));
            }
        }
        app.destroyEntity(0);

        names.query(scores, (entity, name, score) -> log.add(name + " " + score.points()));

        assertThat(log).containsExactly("both 1");
        assertThat(names.get(app.createEntity())).isNull();
    }
}

package dev.pitelier.bench.games;

import dev.pitelier.bench.frame.Workload;
import dev.pitelier.engine.schema.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/**
 * One game, as we play it and as data for the peers. After the warm-up each side states an outcome, such as how far all
 * sprites have moved, and the two must agree: that shows that they do the same work.
 *
 * @param name also that of the peers' function for it
 * @param tolerance the part by which the outcomes may differ
 */
record Contest(String name, Workload game, Map<String, Object> data, double tolerance) {
    static final int WARM_UP = 120;

    /** Few enough that peers which pack no images also have them all in one batch. */
    static final int PICTURES = 8;

    private static final String BOUNCER = """
            import pite
            class Bouncer(pite.Node2D):
                def _ready(self):
                    self.x0 = self.position.x
                    self.y0 = self.position.y
                    self.dx = self.y0 / 3
                    self.dy = self.x0 / 6
                def _physics_process(self, delta):
                    position = self.position
                    position.x += self.dx * delta
                    position.y += self.dy * delta
                    if abs(position.x - self.x0) > 50:
                        self.dx = -self.dx
                    if abs(position.y - self.y0) > 50:
                        self.dy = -self.dy
            """;
    private static final String TURNER = """
            import pite
            class Wheel(pite.Node2D):
                def _process(self, delta):
                    self.rotation += 0.01
            """;

    /** No box may fall asleep on one side and not on the other. */
    private static final String WAKER = """
            import pite
            class Waker(pite.RigidBody2D):
                def _physics_process(self, delta):
                    self.apply_force((0, 0.001))
            """;

    static Contest bouncers() {
        Workload game = new Workload().file("bouncer.py", BOUNCER);
        List<List<Double>> places = scatter(10_000, 580, 300);
        addSprites(game, "root", "bouncer", places);
        judge(game, "abs(node.position.x - node.x0)", "root", "Sprite2D");
        return new Contest("bouncers", game, Map.of("places", places), 0.001);
    }

    static Contest wheel() {
        Workload game = new Workload().file("wheel.py", TURNER);
        String wheel = game.add("root", "Node2D", "wheel", Map.of());
        List<List<Double>> places = scatter(50_000, 300, 150);
        addSprites(game, wheel, "", places);
        judge(game, "max(0, node.global_position.x) ** 2", wheel, "Sprite2D");
        return new Contest("wheel", game, Map.of("places", places), 0.001);
    }

    static Contest crowd() {
        BiPredicate<Integer, Integer> solid = (column, row) -> row % 11 == 0 || column % 79 == 0;
        Workload game = new Workload()
                .file("bouncer.py", BOUNCER)
                .file("walker.py", Workload.WALKER)
                .addMap(80, 45, 1, 2, solid);
        List<List<Double>> places = scatter(2_000, 580, 300);
        places.forEach(place -> game.addBox("Area2D", "bouncer", 16, at(place, 4, 2)));
        List<List<Double>> walkers = IntStream.range(0, 200)
                .mapToObj(i -> List.of(i * 5.0 - 500, i % 4 * 176.0 - 300))
                .toList();
        walkers.forEach(place -> game.addBox("CharacterBody2D", "walker", 12, at(place, 2, 5)));
        judge(game, "len(node.get_overlapping_bodies())", "root", "Area2D");
        List<List<Integer>> map = IntStream.range(0, 45)
                .mapToObj(row -> IntStream.range(0, 80)
                        .mapToObj(column -> solid.test(column, row) ? 0 : -1)
                        .toList())
                .toList();
        return new Contest("crowd", game, Map.of("places", places, "walkers", walkers, "map", map), 0.15);
    }

    /** Twenty rows of 25, in a pit whose floor is at zero. */
    static Contest pile() {
        Workload game = new Workload().file("waker.py", WAKER);
        List<List<Double>> walls =
                List.of(List.of(0.0, 500.0, 1000.0), List.of(-940.0, -500.0, 1000.0), List.of(940.0, -500.0, 1000.0));
        walls.forEach(wall -> game.addBox("StaticBody2D", "", wall.get(2), at(wall, 1, 1)));
        List<List<Double>> places = new ArrayList<>();
        for (int row = 0; row < 20; row++) {
            for (int column = 0; column < 25; column++) {
                places.add(List.of((column - 12) * 34.0 + (row % 2 == 0 ? -8 : 8), -17.0 - row * 33));
            }
        }
        places.forEach(place -> game.addBox("RigidBody2D", "waker", 32, at(place, 1, 1)));
        judge(game, "-node.position.y", "root", "RigidBody2D");
        return new Contest("pile", game, Map.of("places", places, "walls", walls), 0.05);
    }

    String json() {
        var all = new HashMap<>(data);
        all.putAll(Map.of("pictures", PICTURES, "warmUp", WARM_UP));
        return JsonMapper.shared().writeValueAsString(all);
    }

    void requireSame(double ours, double theirs) {
        boolean agree = Math.abs(ours - theirs) <= tolerance * theirs && theirs > 0;
        if (!agree) {
            throw new IllegalStateException("In " + name + " we came to " + ours + ", and the peer to " + theirs);
        }
    }

    private static void judge(Workload game, String term, String parent, String type) {
        String judge = """
            import pite
            class Judge(pite.Node2D):
                def _process(self, delta):
                    if pite.frame() == %d:
                        print(sum(%s for node in self.get_node("/%s").get_children() if isinstance(node, pite.%s)))
            """.formatted(WARM_UP, term, parent, type);
        game.file("judge.py", judge).add("root", "Node2D", "judge", Map.of());
    }

    private static List<List<Double>> scatter(int count, double reachX, double reachY) {
        Random random = new Random(1);
        return Stream.generate(() -> List.of(random.nextDouble(-reachX, reachX), random.nextDouble(-reachY, reachY)))
                .limit(count)
                .toList();
    }

    private static void addSprites(Workload game, String parent, String script, List<List<Double>> places) {
        for (int i = 0; i < places.size(); i++) {
            Value position = Workload.vec(places.get(i).get(0), places.get(i).get(1));
            game.add(
                    parent,
                    "Sprite2D",
                    script,
                    Map.of("texture", Workload.picture(i % PICTURES), "position", position));
        }
    }

    private static Map<String, Value> at(List<Double> place, int layer, int mask) {
        return Map.of(
                "position", Workload.vec(place.get(0), place.get(1)),
                "collision_layer", new Value.Int(layer),
                "collision_mask", new Value.Int(mask));
    }
}

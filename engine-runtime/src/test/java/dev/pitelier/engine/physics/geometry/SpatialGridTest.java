package dev.pitelier.engine.physics.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SpatialGridTest {
    private static final class Box extends SpatialGrid.Item<Box> {}

    @Property(seed = "1", tries = 40)
    void aSearchFindsWhatLookingAtEverythingFinds(@ForAll long seed) {
        Random random = new Random(seed);
        SpatialGrid<Box> grid = new SpatialGrid<>();
        List<Box> boxes = Stream.generate(Box::new).limit(300).toList();
        for (int step = 0; step < 1000; step++) {
            Box box = boxes.get(random.nextInt(boxes.size()));
            if (random.nextInt(6) == 0) {
                grid.remove(box);
            } else {
                scatter(box.hull, random);
                box.layer = 1 + random.nextInt(3);
                grid.place(box);
            }
            Hull area = scatter(new Hull(), random);
            List<Box> found = new ArrayList<>();
            grid.search(area.minX, area.minY, area.maxX, area.maxY, 1, found);

            assertThat(found)
                    .containsExactlyInAnyOrderElementsOf(boxes.stream()
                            .filter(each -> each.isInGrid() && (each.layer & 1) != 0)
                            .filter(each -> each.hull.minX <= area.maxX && each.hull.maxX >= area.minX)
                            .filter(each -> each.hull.minY <= area.maxY && each.hull.maxY >= area.minY)
                            .toList());
        }
    }

    private static Hull scatter(Hull hull, Random random) {
        double spread = random.nextInt(50) == 0 ? 1e14 : 600;
        double x = (random.nextDouble() - 0.5) * spread;
        double y = (random.nextDouble() - 0.5) * spread;
        double size = random.nextInt(20) == 0 ? spread * 4 : 60;
        return hull.setBox(x, y, x + random.nextDouble() * size, y + random.nextDouble() * size);
    }
}

package dev.pitelier.engine.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AssetPipelineTest {
    private final Map<String, String> files = new HashMap<>();
    private final List<String> released = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();
    private final AssetPipeline<String> pipeline = new AssetPipeline<>(
            new AssetPipeline.Loader<>() {
                @Override
                public String load(AssetPipeline.Handle<String> asset) {
                    if (asset.path().equals("atlas")) {
                        asset.dependOn("sheet");
                        return "atlas of " + files.get("sheet");
                    }
                    return files.get(asset.path());
                }

                @Override
                public void release(String asset) {
                    released.add(asset);
                }
            },
            failures::add);

    @Test
    void anAssetThatIsNotReadyIsRetried() {
        var handle = pipeline.request("sheet");
        pipeline.update();
        assertThat(handle.value()).isNull();

        files.put("sheet", "pixels");
        pipeline.update();

        assertThat(handle.value()).isEqualTo("pixels");
        assertThat(pipeline.isSettled()).isTrue();
    }

    @Test
    void oneThatNeverComesIsReportedOnce() {
        pipeline.request("sheet");
        for (int i = 0; i < AssetPipeline.MAX_ATTEMPTS * 2; i++) {
            pipeline.update();
        }

        assertThat(failures).containsExactly("sheet did not finish loading.");
    }

    @Test
    void aChangeReloadsWhatDependsOnItAndReleasesTheOldVersion() {
        files.put("sheet", "red");
        var atlas = pipeline.request("atlas");

        files.put("sheet", "blue");
        pipeline.invalidate("sheet");
        assertThat(atlas.value()).isEqualTo("atlas of red");
        pipeline.update();

        assertThat(atlas.value()).isEqualTo("atlas of blue");
        assertThat(released).containsExactly("atlas of red");
    }

    @Test
    void aLostContextLoadsEverythingAgainAndReleasesNothing() {
        files.put("sheet", "red");
        var sheet = pipeline.request("sheet");

        pipeline.restoreAll();
        pipeline.update();

        assertThat(sheet.version()).isEqualTo(2);
        assertThat(released).isEmpty();
    }
}

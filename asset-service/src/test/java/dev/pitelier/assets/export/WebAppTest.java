package dev.pitelier.assets.export;

import static dev.pitelier.assets.Fixtures.path;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.assets.Fixtures;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.StagedFiles;
import dev.pitelier.assets.registry.AssetManifest;
import dev.pitelier.assets.settings.ProjectSettings;
import org.junit.jupiter.api.Test;

class WebAppTest {
    private final StagedFiles files =
            Fixtures.registered(Fixtures.empty().put(path("assets/logo.png"), Fixtures.png(8, 8, 1)));

    private byte[] iconFor(String written) {
        files.writeText(ResPath.SETTINGS, "[project]\nicon = \"" + written + "\"\n");
        return WebApp.install(new Bundle().add(WebExport.PAGE, ""), ProjectSettings.load(files), files)
                .files()
                .get("icon.png");
    }

    @Test
    void anIconIsFoundByItsUidAsByItsPath() {
        String uid = AssetManifest.load(files).entries().stream()
                .filter(entry -> entry.path().equals(path("assets/logo.png")))
                .findFirst()
                .orElseThrow()
                .uid();

        assertThat(iconFor(AssetManifest.UID_SCHEME + uid))
                .isEqualTo(iconFor("res://assets/logo.png"))
                .isNotEqualTo(iconFor(""));
    }
}

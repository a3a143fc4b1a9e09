package dev.pitelier.cli.export;

import dev.pitelier.assets.export.WebPlayer;
import dev.pitelier.web.EngineFiles;
import dev.pitelier.web.HostPage;
import java.util.Map;
import java.util.stream.Collectors;

/** The browser player of this build. */
public final class BuiltWebPlayer implements WebPlayer {
    @Override
    public Map<String, byte[]> files() {
        return EngineFiles.names().stream()
                .filter(name -> !name.equals(EngineFiles.LIBRARY))
                .collect(Collectors.toMap(name -> name, EngineFiles::read));
    }

    @Override
    public String page(String title, String packName, String saveKey) {
        return HostPage.linked(title, "", packName, saveKey);
    }

    @Override
    public String singlePage(String title, byte[] pack, String saveKey) {
        return HostPage.singleFile(title, pack, saveKey);
    }
}

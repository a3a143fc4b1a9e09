package dev.pitelier.cli.ide;

import dev.pitelier.ide.sharing.Player;
import dev.pitelier.web.EngineFiles;
import dev.pitelier.web.HostPage;
import java.util.List;

/** The browser player that was built with this Pitelier. */
public final class ServedPlayer implements Player {
    @Override
    public List<String> fileNames() {
        return EngineFiles.names();
    }

    @Override
    public byte[] read(String fileName) {
        return EngineFiles.read(fileName);
    }

    @Override
    public String page(String title, String engineBase, String packAddress, String saveKey) {
        return HostPage.linked(title, engineBase, packAddress, saveKey);
    }

    @Override
    public String contentSecurityPolicy() {
        return HostPage.CONTENT_SECURITY_POLICY;
    }
}

package dev.pitelier.web.browser;

import dev.pitelier.engine.saving.SaveStore;
import org.jspecify.annotations.Nullable;

/** Keeps saves in the page's storage, which takes text: one character for each byte. */
record HostSaves(Host host) implements SaveStore {
    @Override
    public byte @Nullable [] read(String name) {
        String text = host.readSave(name);
        if (text == null) {
            return null;
        }
        byte[] bytes = new byte[text.length()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) text.charAt(i);
        }
        return bytes;
    }

    @Override
    public void write(String name, byte @Nullable [] bytes) {
        if (bytes == null) {
            host.deleteSave(name);
            return;
        }
        char[] characters = new char[bytes.length];
        for (int i = 0; i < bytes.length; i++) {
            characters[i] = (char) (bytes[i] & 0xff);
        }
        String failure = host.writeSave(name, new String(characters));
        if (!failure.isEmpty()) {
            throw new IllegalStateException(failure);
        }
    }
}

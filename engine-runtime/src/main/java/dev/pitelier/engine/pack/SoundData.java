package dev.pitelier.engine.pack;

/**
 * A sound, in a form that the platform decodes.
 *
 * @param format {@code wav}, {@code ogg}, {@code mp3} or {@code flac}
 * @param seconds its length, so that {@code is_playing} follows game time and not the device
 */
public record SoundData(String format, double seconds, Bytes bytes) {}

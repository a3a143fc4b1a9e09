package dev.pitelier.ide.rules;

import java.util.Optional;

/**
 * What the views must know of how the server is set up.
 *
 * @param openRegistration whether anyone who reaches it may make an account
 * @param lanHost under {@code serve --lan}, the address by which the local network reaches it
 * @param playAddress where another web server offers the published games, or empty
 */
public record Premises(boolean openRegistration, Optional<String> lanHost, String playAddress) {
    /** The address of a share link's path: whole if another server has it, and else relative to this one's root. */
    public String addressOfGame(String path) {
        return playAddress.isEmpty()
                ? path.substring(1)
                : playAddress.replaceFirst("/*$", "") + path.substring("/play".length());
    }
}

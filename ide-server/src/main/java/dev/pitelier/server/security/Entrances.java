package dev.pitelier.server.security;

import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ide.storage.Tokens;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolderStrategy;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** One-time links that sign in: after an account is made, and for {@code pitelier edit}. */
@RestController
public final class Entrances implements SignedIn {
    private static final Duration LIFE = Duration.ofHours(12);

    private record Ticket(Account account, String destination, Instant expires) {}

    private final Map<String, Ticket> tickets = new ConcurrentHashMap<>();
    private final SignInCookies cookies;
    private final boolean local;

    /** This server's own. The static holder belongs to whichever server in the JVM started last. */
    private final SecurityContextHolderStrategy contexts;

    Entrances(SignInCookies cookies, Ide ide, SecurityContextHolderStrategy contexts) {
        this.contexts = contexts;
        this.cookies = cookies;
        local = ide.localAccount().isPresent();
    }

    /** @param destination a path of this server, without a leading slash */
    public String open(Account account, String destination) {
        tickets.values().removeIf(ticket -> ticket.expires.isBefore(Instant.now()));
        String token = Tokens.random(32);
        tickets.put(token, new Ticket(account, destination, Instant.now().plus(LIFE)));
        return "enter/" + token;
    }

    @GetMapping("/enter/{token}")
    void enter(@PathVariable String token, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        Ticket ticket = tickets.remove(token);
        if (ticket != null && ticket.expires.isAfter(Instant.now())) {
            cookies.saveContext(
                    new SecurityContextImpl(SignInCookies.authentication(ticket.account)), request, response);
            response.sendRedirect("/" + ticket.destination);
        } else {
            response.sendRedirect(local && find().isPresent() ? "/project/" + Ide.LOCAL_PROJECT : "/");
        }
    }

    @Override
    public String entrance(Account account) {
        return open(account, "");
    }

    @Override
    public Optional<Account> find() {
        Authentication authentication = contexts.getContext().getAuthentication();
        return authentication != null && authentication.getPrincipal() instanceof Account account
                ? Optional.of(account)
                : Optional.empty();
    }

    @Override
    public boolean isLocal() {
        return local;
    }
}

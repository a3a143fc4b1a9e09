package dev.pitelier.server.security;

import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.SignIns;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.ide.storage.Tokens;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.core.context.SecurityContext;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.security.web.context.HttpRequestResponseHolder;
import org.springframework.security.web.context.SecurityContextRepository;
import org.springframework.stereotype.Component;
import org.springframework.web.util.WebUtils;

/** Finds who is asking from a cookie whose secret the database knows, so that a sign-in outlives a restart. */
@Component
public final class SignInCookies implements SecurityContextRepository {
    private static final String OWNER = SignInCookies.class.getName();

    private final SignIns signIns;
    private final String name;

    SignInCookies(Ide ide, DataFolder data) {
        signIns = ide.signIns();
        name = nameFor(data.root());
    }

    /** Cookies are shared by all ports of a host, so each server has a name of its own. */
    public static String nameFor(Path data) {
        return "pitelier-" + Tokens.sha256(data.toString()).substring(0, 8);
    }

    public static Authentication authentication(Account account) {
        return UsernamePasswordAuthenticationToken.authenticated(
                account, null, AuthorityUtils.createAuthorityList("ROLE_" + account.role()));
    }

    /** Tells, at any later time, who is signed in with the cookie of this request. */
    public Supplier<Optional<Account>> watch(HttpServletRequest request) {
        Optional<String> secret = secret(request);
        return () -> secret.flatMap(signIns::find);
    }

    private Optional<String> secret(HttpServletRequest request) {
        return Optional.ofNullable(WebUtils.getCookie(request, name)).map(Cookie::getValue);
    }

    @Override
    @SuppressWarnings("deprecation") // The interface still requires it.
    public SecurityContext loadContext(HttpRequestResponseHolder holder) {
        HttpServletRequest request = holder.getRequest();
        Optional<Account> account = watch(request).get();
        HttpSession pages = request.getSession(false);
        if (pages != null) {
            // Open views act for whoever opened them, so they must end with that person's sign-in.
            Object owner = pages.getAttribute(OWNER);
            if (owner == null) {
                account.ifPresent(present -> pages.setAttribute(OWNER, present.id()));
            } else if (!account.map(Account::id).equals(Optional.of(owner))) {
                pages.invalidate();
            }
        }
        var context = new SecurityContextImpl();
        account.map(SignInCookies::authentication).ifPresent(context::setAuthentication);
        return context;
    }

    @Override
    public void saveContext(SecurityContext context, HttpServletRequest request, HttpServletResponse response) {
        secret(request).ifPresent(signIns::end);
        Optional.ofNullable(request.getSession(false))
                .filter(pages -> pages.getAttribute(OWNER) != null)
                .ifPresent(HttpSession::invalidate);
        Authentication authentication = context.getAuthentication();
        // With no age, the cookie goes when the browser closes: laptops are shared.
        var cookie = authentication != null && authentication.getPrincipal() instanceof Account account
                ? ResponseCookie.from(name, signIns.begin(account))
                : ResponseCookie.from(name, "").maxAge(0);
        response.addHeader(
                HttpHeaders.SET_COOKIE,
                cookie.path("/")
                        .httpOnly(true)
                        .secure(request.isSecure())
                        .sameSite("Lax")
                        .build()
                        .toString());
    }

    @Override
    public boolean containsContext(HttpServletRequest request) {
        return secret(request).isPresent();
    }
}

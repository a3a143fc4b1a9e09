package dev.pitelier.server.git;

import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.GitTokens;
import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ide.history.Repositories;
import dev.pitelier.ide.projects.Access;
import dev.pitelier.ide.rules.Quotas;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.server.security.SignInCookies;
import dev.pitelier.server.settings.ServerSettings;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jgit.errors.RepositoryNotFoundException;
import org.eclipse.jgit.http.server.GitServlet;
import org.eclipse.jgit.http.server.resolver.AsIsFileService;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.transport.ReceivePack;
import org.eclipse.jgit.transport.UploadPack;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.web.SecurityFilterChain;

/** Clone, fetch and push. A personal token is the password; cookies count for nothing here. */
@Configuration(proxyBeanMethods = false)
class GitHosting {
    private static final Pattern NAME = Pattern.compile("([^/]+)/([^/]+?)(?:\\.git)?");
    private static final String SESSION = EditorSession.class.getName();

    @Bean
    @Order(2)
    SecurityFilterChain gitSecurity(HttpSecurity http, GitTokens tokens) {
        return http.securityMatcher("/git/**")
                .authenticationManager(attempt -> tokens.authenticate(String.valueOf(attempt.getCredentials()))
                        .map(SignInCookies::authentication)
                        .orElseThrow(() -> new BadCredentialsException("Unknown token")))
                .httpBasic(basic -> basic.authenticationEntryPoint((request, response, failure) -> {
                    response.setStatus(HttpServletResponse.SC_UNAUTHORIZED);
                    response.setHeader("WWW-Authenticate", "Basic realm=\"Pitelier\", charset=\"UTF-8\"");
                    response.setContentType("text/plain");
                    response.getWriter()
                            .println(
                                    "Use a Git token as the password. Make one in Pitelier, in the menu under your name.");
                }))
                .authorizeHttpRequests(requests -> requests.anyRequest().authenticated())
                .csrf(csrf -> csrf.disable())
                .requestCache(cache -> cache.disable())
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .build();
    }

    @Bean
    ServletRegistrationBean<GitServlet> gitServlet(Ide ide, SignedIn signedIn, ServerSettings settings) {
        var servlet = new GitServlet() {
            private static final long serialVersionUID = 1L;

            @Override
            protected void service(HttpServletRequest request, HttpServletResponse response)
                    throws ServletException, IOException {
                try {
                    super.service(request, response);
                } finally {
                    if (request.getAttribute(SESSION) instanceof EditorSession session) {
                        session.close();
                    }
                }
            }
        };
        servlet.setAsIsFileService(AsIsFileService.DISABLED);
        servlet.setRepositoryResolver((request, name) -> open(ide, signedIn.account(), request, name));
        servlet.setUploadPackFactory((request, repository) -> {
            var upload = new UploadPack(repository);
            upload.setRefFilter(GitHosting::advertised);
            upload.setExtraParameters(List.of(Objects.requireNonNullElse(request.getHeader("Git-Protocol"), "")
                    .split(":", -1)));
            return upload;
        });
        servlet.setReceivePackFactory((request, repository) -> receiver(
                (EditorSession) request.getAttribute(SESSION),
                repository,
                settings.limits().quotas()));
        servlet.addReceivePackFilter(GitHosting::refuseEarly);
        return new ServletRegistrationBean<>(servlet, "/git/*");
    }

    private static Repository open(Ide ide, Account account, HttpServletRequest request, String name)
            throws RepositoryNotFoundException {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            throw new RepositoryNotFoundException(name);
        }
        try {
            EditorSession session = ide.sessions()
                    .visit(
                            account,
                            ide.catalog()
                                    .require(account, parts.group(1), parts.group(2))
                                    .id(),
                            Repositories.MAIN_BRANCH);
            request.setAttribute(SESSION, session);
            return session.pushes().repository();
        } catch (Refusal e) {
            throw new RepositoryNotFoundException(name, e);
        }
    }

    private static ReceivePack receiver(EditorSession session, Repository repository, Quotas quotas) {
        var receiver = new ReceivePack(repository);
        receiver.setRefFilter(GitHosting::advertised);
        receiver.setCheckReceivedObjects(true);
        receiver.setMaxObjectSizeLimit(quotas.fileBytes());
        // Zero would mean no limit.
        receiver.setMaxPackSizeLimit(Math.clamp(session.pushes().room().freeBytes(), 1, quotas.projectBytes()));
        receiver.setPreReceiveHook((pack, commands) -> commands.forEach(session.pushes()::receive));
        return receiver;
    }

    /** Stops a push that cannot succeed before any of it is stored. Git shows a refusal's text only if it is plain. */
    private static void refuseEarly(ServletRequest request, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        var session = (EditorSession) request.getAttribute(SESSION);
        try {
            session.project().access().require(Access.EDITOR);
            session.pushes().room().require();
        } catch (Refusal refusal) {
            ((HttpServletResponse) response).setStatus(HttpServletResponse.SC_FORBIDDEN);
            response.setContentType("text/plain");
            response.getWriter().println(refusal.getMessage());
            return;
        }
        chain.doFilter(request, response);
    }

    /** The refs of checkpoints and links stay on the server. */
    private static Map<String, Ref> advertised(Map<String, Ref> refs) {
        var shown = new HashMap<>(refs);
        shown.keySet()
                .removeIf(name -> !name.equals(Constants.HEAD)
                        && !name.startsWith(Constants.R_HEADS)
                        && !name.startsWith(Constants.R_TAGS));
        return shown;
    }
}

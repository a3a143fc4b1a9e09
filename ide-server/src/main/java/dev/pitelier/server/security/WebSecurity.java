package dev.pitelier.server.security;

import com.vaadin.flow.spring.security.VaadinSecurityConfigurer;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.rules.Refusal;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpMethod;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.authentication.LockedException;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configuration.EnableWebSecurity;
import org.springframework.security.core.Authentication;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.WebAuthenticationDetails;
import org.springframework.security.web.context.SecurityContextHolderFilter;
import org.springframework.security.web.firewall.FirewalledRequest;
import org.springframework.security.web.firewall.HttpFirewall;
import org.springframework.security.web.firewall.StrictHttpFirewall;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter;
import org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher;

/** Which routes need a sign-in. What a person may do in a project is for the core to check. */
@Configuration(proxyBeanMethods = false)
@EnableWebSecurity
class WebSecurity {
    private static final String SIGN_IN = "/login";

    /** Published games and the IDE's own files: no sign-in, no session, no cookie, and any site may frame a game. */
    @Bean
    @Order(1)
    SecurityFilterChain open(HttpSecurity http) {
        return http.securityMatcher("/play/**", "/engine/**", "/ide/**", "/actuator/health")
                .authorizeHttpRequests(requests -> requests.anyRequest().permitAll())
                .headers(headers ->
                        headers.frameOptions(frames -> frames.disable()).cacheControl(cache -> cache.disable()))
                .csrf(csrf -> csrf.disable())
                .requestCache(cache -> cache.disable())
                .securityContext(context -> context.disable())
                .sessionManagement(sessions -> sessions.disable())
                .build();
    }

    @Bean
    @Order(3)
    SecurityFilterChain api(HttpSecurity http, SignInCookies cookies) {
        return guarded(http.securityMatcher("/api/**", "/enter/**"), cookies)
                // The socket answers a stranger itself, since a page cannot see why a handshake failed.
                .authorizeHttpRequests(requests -> requests.requestMatchers("/api/live", "/enter/**")
                        .permitAll()
                        .anyRequest()
                        .authenticated())
                .exceptionHandling(failures -> failures.authenticationEntryPoint((request, response, failure) -> {
                    response.setStatus(HttpServletResponse.SC_UNAUTHORIZED);
                    response.setContentType("application/json");
                    response.getWriter().print("{\"message\":\"Sign in first.\"}");
                }))
                .requestCache(cache -> cache.disable())
                .build();
    }

    @Bean
    @Order(4)
    SecurityFilterChain pages(HttpSecurity http, SignInCookies cookies, Accounts accounts) {
        return guarded(http, cookies)
                .authenticationManager(attempt -> signIn(accounts, attempt))
                .formLogin(form -> form.loginPage(SIGN_IN)
                        .failureHandler((request, response, failure) -> response.sendRedirect(
                                SIGN_IN + (failure instanceof LockedException ? "?wait" : "?error"))))
                .authorizeHttpRequests(requests ->
                        requests.dispatcherTypeMatchers(DispatcherType.ERROR).permitAll())
                // An unknown address gets the view that says so. Each view carries its own rule.
                .with(
                        VaadinSecurityConfigurer.vaadin(),
                        vaadin -> vaadin.loginView(SIGN_IN, SIGN_IN + "?logout")
                                .enableCsrfConfiguration(false)
                                .anyRequest(rest -> rest.permitAll()))
                .build();
    }

    /** A file's name may hold a percent sign or a semicolon, which Spring Security refuses in any path. */
    @Bean
    HttpFirewall firewall() {
        var forFiles = new StrictHttpFirewall();
        forFiles.setAllowUrlEncodedPercent(true);
        forFiles.setAllowSemicolon(true);
        return new StrictHttpFirewall() {
            @Override
            public FirewalledRequest getFirewalledRequest(HttpServletRequest request) {
                return request.getRequestURI().matches("/api/projects/\\w+/files/[^;]*")
                        ? forFiles.getFirewalledRequest(request)
                        : super.getFirewalledRequest(request);
            }
        };
    }

    private static HttpSecurity guarded(HttpSecurity http, SignInCookies cookies) {
        return http.securityContext(context -> context.securityContextRepository(cookies))
                .csrf(csrf -> csrf.disable())
                .logout(logout -> logout.logoutRequestMatcher(
                        PathPatternRequestMatcher.withDefaults().matcher(HttpMethod.POST, "/logout")))
                .addFilterBefore(new OriginCheck(), SecurityContextHolderFilter.class)
                .headers(headers -> headers.frameOptions(frames -> frames.sameOrigin())
                        .referrerPolicy(
                                referrer -> referrer.policy(ReferrerPolicyHeaderWriter.ReferrerPolicy.SAME_ORIGIN)));
    }

    private static Authentication signIn(Accounts accounts, Authentication attempt) {
        String address =
                attempt.getDetails() instanceof WebAuthenticationDetails details ? details.getRemoteAddress() : "";
        try {
            return accounts.signIn(attempt.getName(), String.valueOf(attempt.getCredentials()), address)
                    .map(SignInCookies::authentication)
                    .orElseThrow(() -> new BadCredentialsException("Wrong username or password"));
        } catch (Refusal tooMany) {
            throw new LockedException(tooMany.getMessage(), tooMany);
        }
    }
}

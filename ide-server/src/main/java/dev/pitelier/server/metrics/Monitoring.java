package dev.pitelier.server.metrics;

import dev.pitelier.ide.Ide;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.storage.Tokens;
import dev.pitelier.server.settings.ServerSettings;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.MeterBinder;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.security.authorization.AuthorizationDecision;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.web.SecurityFilterChain;

/** Adds our figures to Actuator's. Without {@code pitelier.metrics-token}, nobody can read them. */
@Configuration(proxyBeanMethods = false)
class Monitoring {
    @Bean
    @Order(0)
    SecurityFilterChain metricsSecurity(HttpSecurity http, ServerSettings settings) {
        return http.securityMatcher("/actuator/prometheus")
                .authorizeHttpRequests(requests -> requests.anyRequest()
                        .access((who, context) -> new AuthorizationDecision(!settings.metricsToken()
                                        .isEmpty()
                                && Tokens.matches(
                                        "Bearer " + settings.metricsToken(),
                                        String.valueOf(context.getRequest().getHeader("Authorization"))))))
                .exceptionHandling(failures -> failures.authenticationEntryPoint(
                        (request, response, failure) -> response.setStatus(HttpServletResponse.SC_UNAUTHORIZED)))
                .csrf(csrf -> csrf.disable())
                .requestCache(cache -> cache.disable())
                .sessionManagement(sessions -> sessions.disable())
                .build();
    }

    @Bean
    HealthIndicator database(Ide ide) {
        return () -> (ide.database().isHealthy() ? Health.up() : Health.down()).build();
    }

    @Bean
    MeterBinder figures(Ide ide, School school) {
        return registry -> {
            Map.of("accounts", "account", "projects", "project", "classes", "school_class")
                    .forEach((name, table) -> Gauge.builder(
                                    "pitelier." + name,
                                    () -> ide.database()
                                            .sql()
                                            .sql("SELECT COUNT(*) FROM " + table)
                                            .query(Long.class)
                                            .single())
                            .register(registry));
            Gauge.builder("pitelier.checks.waiting", () -> school.queue().load().waiting())
                    .register(registry);
            Gauge.builder("pitelier.checks.running", () -> school.queue().load().running())
                    .register(registry);
            FunctionCounter.builder("pitelier.checks.finished", school.queue(), queue ->
                            (double) queue.load().finished())
                    .register(registry);
        };
    }
}

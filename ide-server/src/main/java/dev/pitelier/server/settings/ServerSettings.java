package dev.pitelier.server.settings;

import dev.pitelier.ide.remotes.RemotePolicy;
import dev.pitelier.ide.rules.Quotas;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/** The settings whose names start with {@code pitelier.}. */
@ConfigurationProperties("pitelier")
public record ServerSettings(
        @DefaultValue Limits limits,
        @DefaultValue Pyright pyright,
        @DefaultValue Remotes remotes,
        @DefaultValue("closed") Registration registration,
        @DefaultValue("2") int graders,
        @DefaultValue("") String metricsToken,
        @DefaultValue("") String playAddress,
        @Nullable String lanHost,
        @DefaultValue("14d") Duration signInLife) {
    public record Limits(
            @DefaultValue("100MB") DataSize file,
            @DefaultValue("1GB") DataSize project,
            @DefaultValue("2GB") DataSize history,
            @DefaultValue("20000") int projectFiles,
            @DefaultValue("500") int projects,
            @DefaultValue("200") int messagesPerSecond) {
        public Quotas quotas() {
            return new Quotas(file.toBytes(), project.toBytes(), history.toBytes(), projectFiles, projects);
        }
    }

    /** See {@link RemotePolicy}. */
    public record Remotes(
            @DefaultValue({"github.com", "gitlab.com", "codeberg.org", "bitbucket.org"})
            List<String> hosts,

            @DefaultValue List<String> privateHosts,
            @Nullable Path certificates) {
        public RemotePolicy policy() {
            return new RemotePolicy(hosts, privateHosts, Optional.ofNullable(certificates));
        }
    }

    /** @param folder the npm package's, where it is not the one that came with Pitelier */
    public record Pyright(
            @DefaultValue("true") boolean enabled,
            @DefaultValue("1200MB") DataSize memory,
            @Nullable Path folder) {}

    /** Whether strangers may make accounts. A class code and an invitation work either way. */
    public enum Registration {
        CLOSED,
        OPEN
    }
}

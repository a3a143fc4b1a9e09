package dev.pitelier.server;

import static java.util.Objects.requireNonNull;

import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.checks.Grader;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.sharing.Player;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.server.security.Entrances;
import dev.pitelier.server.security.SignInCookies;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.logging.LogLevel;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.boot.web.server.PortInUseException;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;

/** A running IDE. */
public final class IdeServer implements AutoCloseable {
    /**
     * How to start one.
     *
     * @param port 0 for any free one
     * @param localFolder for {@code pitelier edit}, the project's folder
     * @param settings these override the data folder's {@code pitelier.properties}
     */
    public record Options(
            Path data,
            String host,
            int port,
            Optional<Path> localFolder,
            Player player,
            Map<String, String> settings) {}

    private final DataFolder data;
    private final ConfigurableApplicationContext context;

    private IdeServer(DataFolder data, ConfigurableApplicationContext context) {
        this.data = data;
        this.context = context;
    }

    /**
     * Returns once it is listening.
     *
     * @throws Refusal in one line, if the folder, the address or a setting cannot be used
     */
    public static IdeServer start(Options options) {
        return start(options, Grader.NONE);
    }

    /** As {@link #start(Options)}, for a server that can check students' work. */
    public static IdeServer start(Options options, Grader grader) {
        DataFolder data = DataFolder.open(options.data);
        var application = new SpringApplication(IdeApplication.class);
        application.setRegisterShutdownHook(false);
        application.addInitializers(context -> {
            context.getBeanFactory().registerSingleton("options", options);
            context.getBeanFactory().registerSingleton("dataFolder", data);
            context.getBeanFactory().registerSingleton("grader", grader);
            context.getBeanFactory().registerSingleton("player", options.player);
        });
        var settings = new LinkedHashMap<>(options.settings);
        settings.put(
                "spring.config.location",
                "classpath:dev/pitelier/server/server.properties,optional:"
                        + data.settings().toUri());
        settings.put("pitelier.data", data.root().toString());
        settings.put("server.address", options.host);
        settings.put("server.port", String.valueOf(options.port));
        settings.put("server.servlet.session.cookie.name", SignInCookies.nameFor(data.root()) + "-page");
        try {
            return new IdeServer(
                    data,
                    application.run(settings.entrySet().stream()
                            .map(setting -> "--" + setting.getKey() + "=" + setting.getValue())
                            .toArray(String[]::new)));
        } catch (RuntimeException e) {
            data.close();
            throw explain(e, options);
        }
    }

    private static RuntimeException explain(RuntimeException failure, Options options) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof Refusal refusal) {
                return refusal;
            }
            if (cause instanceof PortInUseException) {
                return Refusal.invalid(
                        "Port " + options.port + " is in use. Stop what is using it, or choose another with --port.");
            }
            if (cause instanceof java.net.BindException) {
                return Refusal.invalid("Cannot listen on " + options.host + ", port " + options.port + ": "
                        + cause.getMessage() + ". Choose another --host or --port.");
            }
            if (cause instanceof org.springframework.boot.context.properties.bind.BindException setting) {
                return Refusal.invalid(
                        "The setting " + setting.getName() + " has a value that does not fit. See docs/hosting.md.");
            }
        }
        return failure;
    }

    public int port() {
        return requireNonNull(context.getEnvironment().getProperty("local.server.port", Integer.class));
    }

    /** For tests that list the routes. */
    public ApplicationContext context() {
        return context;
    }

    public School school() {
        return context.getBean(School.class);
    }

    /** For commands that open a data folder with no server, and report their own failures. */
    public static void silenceLibraries() {
        var logging = LoggingSystem.get(IdeServer.class.getClassLoader());
        Stream.of("com.zaxxer", "org.flywaydb", "org.springframework.jdbc", "org.eclipse.jgit")
                .forEach(library -> logging.setLogLevel(library, LogLevel.OFF));
    }

    public Ide ide() {
        return context.getBean(Ide.class);
    }

    /** The path, without a leading slash, of a link that signs in once and then goes to {@code destination}. */
    public String entrance(Account account, String destination) {
        return context.getBean(Entrances.class).open(account, destination);
    }

    /** Writes every project out, and frees the port and the data folder. */
    @Override
    public void close() {
        context.close();
        data.close();
    }
}

package dev.pitelier.lsp;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.ConfigurationParams;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.ParameterInformationCapabilities;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.SignatureHelpCapabilities;
import org.eclipse.lsp4j.SignatureInformationCapabilities;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.UnregistrationParams;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.NotificationMessage;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One running Pyright, which serves several projects in the {@link SharedWorkspace}. */
final class PyrightProcess {
    private static final Logger LOG = LoggerFactory.getLogger(PyrightProcess.class);
    private static final int ANSWER_SECONDS = 60;
    private static final Map<String, Object> ANALYSIS = Map.of(
            "autoImportCompletions",
            false,
            "autoSearchPaths",
            false,
            "diagnosticMode",
            "openFilesOnly",
            "logLevel",
            "Error");

    private final Process process;
    private final LanguageServer server;
    private volatile boolean stopped;

    /** Starts the process, and returns once it is ready. */
    PyrightProcess(List<String> command, Path folder, Consumer<PublishDiagnosticsParams> diagnostics) {
        var builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().keySet().retainAll(Set.of("SystemRoot", "TEMP", "TMP"));
        // Pyright runs any Python that it finds, and an unset PATH still finds one.
        builder.environment().put("PATH", folder.resolve("no-programs").toString());
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new Unavailable("Pyright could not be started.", e);
        }
        ExecutorService reader = Executors.newSingleThreadExecutor(
                Thread.ofPlatform().name("pyright").daemon().factory());
        var launcher = LSPLauncher.createClientLauncher(
                new Client(diagnostics),
                process.getInputStream(),
                process.getOutputStream(),
                reader,
                next -> message -> {
                    // Pyright reports its progress in messages of its own, which LSP4J would warn of.
                    if (!(message instanceof NotificationMessage news
                            && news.getMethod().startsWith("pyright/"))) {
                        next.consume(message);
                    }
                });
        server = launcher.getRemoteProxy();
        var unused = launcher.startListening();
        reader.shutdown();
        var params = new InitializeParams();
        params.setCapabilities(capabilities());
        params.setWorkspaceFolders(
                List.of(new WorkspaceFolder(folder.toUri().toString().replaceAll("/$", ""), "projects")));
        await(server.initialize(params));
        server.initialized(new InitializedParams());
        // Pyright answers nothing about its first workspace until it has been told to read its settings.
        server.getWorkspaceService().didChangeConfiguration(new DidChangeConfigurationParams(Map.of()));
    }

    private static ClientCapabilities capabilities() {
        var workspace = new WorkspaceClientCapabilities();
        workspace.setWorkspaceFolders(true);
        workspace.setConfiguration(true);
        var parameters = new ParameterInformationCapabilities(true);
        var signature = new SignatureInformationCapabilities(List.of(MarkupKind.PLAINTEXT));
        signature.setParameterInformation(parameters);
        signature.setActiveParameterSupport(true);
        var documents = new TextDocumentClientCapabilities();
        documents.setSignatureHelp(new SignatureHelpCapabilities(signature, false));
        return new ClientCapabilities(workspace, documents, null);
    }

    LanguageServer server() {
        return server;
    }

    /** The answer to a request, or null for none. A process that does not answer is ended, so that it is replaced. */
    <T> @Nullable T await(CompletableFuture<T> answer) {
        try {
            for (int waited = 0; waited < ANSWER_SECONDS && isAlive(); waited++) {
                try {
                    return answer.get(1, TimeUnit.SECONDS);
                } catch (TimeoutException e) {
                    LOG.trace("Still waiting for Pyright", e);
                }
            }
        } catch (ExecutionException e) {
            if (e.getCause() instanceof ResponseErrorException) {
                // As when a newer request overtakes this one.
                return null;
            }
            LOG.debug("Lost the connection to Pyright", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Unavailable("The server is stopping.", e);
        }
        stop();
        throw new Unavailable("Pyright stopped answering, and is being started again.");
    }

    boolean isAlive() {
        return !stopped && process.isAlive();
    }

    void onExit(Runnable action) {
        var unused = process.onExit().thenRun(action);
    }

    void stop() {
        stopped = true;
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
    }

    /** Hears diagnostics and gives settings. Whatever else Pyright says stays here. */
    private record Client(Consumer<PublishDiagnosticsParams> diagnostics) implements LanguageClient {
        @Override
        public void publishDiagnostics(PublishDiagnosticsParams params) {
            diagnostics.accept(params);
        }

        @Override
        public CompletableFuture<List<Object>> configuration(ConfigurationParams params) {
            return CompletableFuture.completedFuture(params.getItems().stream()
                    .<Object>map(item -> "python".equals(item.getSection()) ? Map.of("analysis", ANALYSIS) : Map.of())
                    .toList());
        }

        @Override
        public CompletableFuture<Void> registerCapability(RegistrationParams params) {
            return CompletableFuture.allOf();
        }

        @Override
        public CompletableFuture<Void> unregisterCapability(UnregistrationParams params) {
            return CompletableFuture.allOf();
        }

        @Override
        public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams params) {
            return CompletableFuture.completedFuture(new MessageActionItem(""));
        }

        @Override
        public void showMessage(MessageParams message) {
            logMessage(message);
        }

        @Override
        public void logMessage(MessageParams message) {
            LOG.debug("Pyright: {}", message.getMessage());
        }

        @Override
        public void telemetryEvent(Object event) {}
    }
}

package dev.pitelier.server;

import com.vaadin.flow.spring.annotation.EnableVaadin;
import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.accounts.GitTokens;
import dev.pitelier.ide.projects.Members;
import dev.pitelier.ide.projects.Projects;
import dev.pitelier.ide.remotes.Remotes;
import dev.pitelier.ide.session.Sessions;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.server.settings.ServerSettings;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;

/** Offers the IDE's parts to the views and routes. */
@SpringBootApplication(proxyBeanMethods = false)
@EnableVaadin("dev.pitelier.ui")
@EnableConfigurationProperties(ServerSettings.class)
class IdeApplication {
    @Bean
    Ide ide(DataFolder data, ServerSettings settings, IdeServer.Options options) {
        return new Ide(
                data,
                new Ide.Settings(
                        settings.limits().quotas(),
                        settings.signInLife(),
                        settings.remotes().policy(),
                        options.localFolder()),
                options.player());
    }

    @Bean
    Accounts accounts(Ide ide) {
        return ide.accounts();
    }

    @Bean
    Projects projects(Ide ide) {
        return ide.projects();
    }

    @Bean
    Members members(Ide ide) {
        return ide.members();
    }

    @Bean
    GitTokens gitTokens(Ide ide) {
        return ide.gitTokens();
    }

    @Bean
    Remotes remotes(Ide ide) {
        return ide.remotes();
    }

    @Bean(destroyMethod = "")
    Sessions sessions(Ide ide) {
        return ide.sessions();
    }
}

package dev.pitelier.server;

import com.vaadin.flow.spring.annotation.EnableVaadin;
import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.accounts.GitTokens;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.checks.Grader;
import dev.pitelier.ide.people.PersonalData;
import dev.pitelier.ide.projects.Members;
import dev.pitelier.ide.projects.Projects;
import dev.pitelier.ide.remotes.Remotes;
import dev.pitelier.ide.rules.Premises;
import dev.pitelier.ide.session.Sessions;
import dev.pitelier.ide.sharing.Exports;
import dev.pitelier.ide.sharing.ShareLinks;
import dev.pitelier.ide.sharing.Visitors;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.ide.upkeep.Errands;
import dev.pitelier.server.settings.ServerSettings;
import java.util.Optional;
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
    ShareLinks links(Ide ide) {
        return ide.links();
    }

    @Bean
    Visitors visitors(Ide ide) {
        return ide.visitors();
    }

    @Bean(destroyMethod = "")
    Exports exports(Ide ide) {
        return ide.exports();
    }

    @Bean(destroyMethod = "")
    Sessions sessions(Ide ide) {
        return ide.sessions();
    }

    @Bean
    School school(Ide ide, DataFolder data, Grader grader, ServerSettings settings) {
        return new School(ide, data, grader, settings.graders());
    }

    @Bean
    PersonalData personalData(Ide ide) {
        return new PersonalData(ide);
    }

    @Bean
    Errands errands(Ide ide, DataFolder data) {
        return new Errands(ide, data);
    }

    @Bean
    Premises premises(ServerSettings settings) {
        return new Premises(
                settings.registration() == ServerSettings.Registration.OPEN,
                Optional.ofNullable(settings.lanHost()),
                settings.playAddress());
    }
}

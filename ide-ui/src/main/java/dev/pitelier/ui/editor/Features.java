package dev.pitelier.ui.editor;

import dev.pitelier.ide.accounts.SignedIn;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ui.atlas.AtlasPage;
import dev.pitelier.ui.files.BinaryPage;
import dev.pitelier.ui.files.FilePanel;
import dev.pitelier.ui.history.Versioning;
import dev.pitelier.ui.lesson.Classwork;
import dev.pitelier.ui.lesson.TestsPanel;
import dev.pitelier.ui.live.LiveLink;
import dev.pitelier.ui.manual.Manual;
import dev.pitelier.ui.pictures.PicturePage;
import dev.pitelier.ui.play.Playing;
import dev.pitelier.ui.problems.ProblemsPanel;
import dev.pitelier.ui.search.SearchPanel;
import dev.pitelier.ui.settings.InputMapPage;
import dev.pitelier.ui.settings.SettingsPage;
import dev.pitelier.ui.sharing.ExportDialog;
import dev.pitelier.ui.sharing.ShareDialog;
import dev.pitelier.ui.sounds.SoundPage;
import dev.pitelier.ui.team.MembersDialog;
import dev.pitelier.ui.widgets.Beans;
import dev.pitelier.ui.workbench.Workbench;

/** All that the editor is made of. A new feature is one more line; panels and buttons stand in this order. */
final class Features {
    private Features() {}

    static void install(Workbench workbench, SignedIn signedIn) {
        workbench
                .at(Workbench.Place.BAR_END)
                .add(new LiveLink(workbench.project().session()));
        BinaryPage.install(workbench);
        PicturePage.install(workbench);
        SoundPage.install(workbench);
        SceneEditing.install(workbench);
        FilePanel.install(workbench);
        AtlasPage.install(workbench);
        Playing.install(workbench);
        ProblemsPanel.install(workbench);
        TestsPanel.install(workbench, Beans.of(School.class));
        SearchPanel.install(workbench);
        SettingsPage.install(workbench);
        InputMapPage.install(workbench);
        Manual.install(workbench);
        ExportDialog.install(workbench);
        Versioning.install(workbench, signedIn.isLocal());
        if (!signedIn.isLocal()) {
            MembersDialog.install(workbench);
            ShareDialog.install(workbench);
            Classwork.install(workbench, Beans.of(School.class));
        }
    }
}

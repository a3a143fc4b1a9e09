package dev.pitelier.engine.physics;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.app.Stage;
import dev.pitelier.engine.binding.Hooks;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.drawing.Drawing;
import dev.pitelier.engine.lifecycle.Run;
import dev.pitelier.engine.tree.Tree;

/** Areas, bodies, joints and queries. In a tick, rigid bodies step, riders are carried, and contacts are reported. */
public final class PhysicsPlugin implements Plugin {
    @Override
    public void install(AppBuilder app) {
        app.provide(Space.class, Space::new);
        app.provide(Contacts.class, made -> new Contacts(made.get(Space.class), made.get(Hooks.class)));
        app.provide(RigidBodies.class, RigidBodies::new);
        app.provide(Characters.class, made -> new Characters(made.get(Space.class), made.get(RigidBodies.class)));
        app.provide(Outlines.class, Outlines::new);
        app.provideLazily(Queries.class, made -> new Queries(made.get(Space.class)));

        app.system("rigid bodies", Stage.PHYSICS)
                .when(PhysicsPlugin::isUnpaused)
                .run(RigidBodies.class, RigidBodies::step);
        app.system("riders", Stage.PHYSICS).run(Characters.class, Characters::carryRiders);
        app.system("contacts", Stage.CONTACTS).when(PhysicsPlugin::isUnpaused).run(Contacts.class, Contacts::update);
        // With scripts off no tick runs, yet an editor shows the outlines.
        app.system("shapes for the editor", Stage.PREPARE)
                .when(made -> !made.get(Run.class).hasScripts()
                        && made.get(Drawing.class).showsColliders())
                .run(Space.class, Space::sync);

        PhysicsApi.declare(ScriptApi.of(app));
    }

    private static boolean isUnpaused(App app) {
        return !app.get(Tree.class).isPaused();
    }
}
